// The main job, in the archive that scripts/pack makes. A deploy waits only for this.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath, pathToFileURL } from "node:url";
import { App, expect, test } from "./fixtures.js";

const ARCHIVE = fileURLToPath(new URL("../../target/knights-travails-site.zip", import.meta.url));

const unpack = (folder) => execFileSync("python3", ["-m", "zipfile", "--extract", ARCHIVE, folder]);

test.use({ serviceWorkers: "allow" });

test("the archive works in any folder of a plain host", async ({ page }, { outputDir }) => {
  unpack(`${outputDir}/~teacher/Year 9`);
  const server = spawn("python3", ["-u", "-m", "http.server", "0", "--bind", "127.0.0.1"], { cwd: outputDir, stdio: ["ignore", "pipe", "ignore"] });
  try {
    const [, port] = /port (\d+)/.exec(await once(server.stdout, "data"));
    const app = new App(page, `http://127.0.0.1:${port}/~teacher/Year%209/knights-travails/`);
    const missing = [];
    page.on("response", (response) => response.status() >= 400 && missing.push(response.url()));
    await app.open();
    await app.pick("a1 h8");
    await expect(app.status).toHaveText("a1 to h8: 6 moves");
    await expect(app.moves).toHaveCount(6);
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    await app.showTab("Test");
    await app.run("def go(:");
    await expect(app.alert).toContainText("SyntaxError", { timeout: 90_000 });
    expect(missing).toEqual([]);
  } finally {
    server.kill();
  }
});

test("opened from the disk, it says that it needs a host", async ({ page }, { outputDir }) => {
  unpack(outputDir);
  await page.goto(pathToFileURL(`${outputDir}/knights-travails/index.html`).href);
  await expect(page.getByText("needs a web host")).toBeVisible();
  await expect(page.getByText("could not load")).toBeHidden();
});
