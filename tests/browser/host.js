// A plain static host that gzips and lets browsers cache, as Pages does.
import { hash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const SITE = fileURLToPath(new URL("../../dist", import.meta.url));
export const NEXT_SITE = fileURLToPath(new URL("../../target/next-site", import.meta.url));

const TYPES = {
  ".bin": "application/octet-stream",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

/** Serves `host.folder` under `prefix` on a free loopback port, and logs what it sends. `host.answer` may answer first. */
export async function startHost(prefix = "/some/where/") {
  const host = { folder: SITE, sent: [], missing: /^$/, answer: () => false };
  const zipped = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, host.url).pathname;
    if (host.answer(path, response)) return;
    const name = path.slice(prefix.length) || "index.html";
    const file = join(host.folder, name);
    try {
      if (!`${path}/`.startsWith(prefix) || host.missing.test(name)) throw new Error("not found");
      if (!zipped.has(file)) zipped.set(file, gzipSync(await readFile(file)));
      const body = zipped.get(file);
      const ETag = `"${hash("sha1", body)}"`;
      if (request.headers["if-none-match"] === ETag) return response.writeHead(304).end();
      host.sent.push({ name, bytes: body.length });
      const headers = { "Content-Type": TYPES[extname(name)], "Content-Encoding": "gzip", "Cache-Control": "max-age=600", ETag };
      response.writeHead(200, headers).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  host.url = `http://127.0.0.1:${server.address().port}${prefix}`;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
