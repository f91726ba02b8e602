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

/** Each file is gzipped once, for all the tests. */
const zipped = new Map();

async function gzipped(file) {
  if (!zipped.has(file)) {
    // The interpreters are gzipped already.
    const body = gzipSync(await readFile(file), file.endsWith(".bin") ? { level: 0 } : {});
    zipped.set(file, { body, ETag: `"${hash("sha1", body)}"` });
  }
  return zipped.get(file);
}

/** Serves `host.folder` under `prefix` on a free loopback port, and logs what it sends. `host.answer` may answer first. */
export async function startHost(prefix = "/some/where/") {
  const host = { folder: SITE, sent: [], missing: /^$/, answer: () => false };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, host.url).pathname;
    if (host.answer(path, response)) return;
    const name = path.slice(prefix.length) || "index.html";
    const file = join(host.folder, name);
    try {
      if (!`${path}/`.startsWith(prefix) || host.missing.test(name)) throw new Error("not found");
      const { body, ETag } = await gzipped(file);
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
