// The checker's offline copy, and a page that is left open across a release.
import { readFile } from "node:fs/promises";
import { App, cacheNames, expect, test } from "./fixtures.js";
import { NEXT_SITE } from "./host.js";

const BOX = "Your program or its output";
const RIGHT = await readFile(new URL("../programs/knight.js", import.meta.url), "utf8");
const PATIENT = { timeout: 60_000 };

const update = (page) => page.evaluate(async () => (await navigator.serviceWorker.ready).update());
/** For each stored build. */
const hasChecker = (page) => page.evaluate(async () => {
  const stored = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return stored.map((requests) => requests.some(({ url }) => url.endsWith("checker_bg.wasm")));
});

async function clearBrowserCache(page) {
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

async function expectProgramRunsOffline(page, host) {
  await clearBrowserCache(page);
  host.stop();
  const app = new App(await page.context().newPage(), host.url);
  await app.open("tab=check");
  await app.run(RIGHT);
  await expect(app.status).toHaveText("Right: it passes 4,096 of 4,096 pairs.", PATIENT);
}

/** The visitor has a route judged in Test, and is in Route when the host gets a new release. */
async function typeThenMissRelease(app, host) {
  await app.field(BOX).fill("a1 b3");
  await expect(app.status).toContainText("Shortest");
  await app.showTab("Route");
  await clearBrowserCache(app.page);
  host.folder = NEXT_SITE;
}

test("a page whose checker is gone reloads as the new release, with its board and its text", async ({ page, host }) => {
  const app = new App(page, host.url);
  await app.open("from=a1&to=b3&tab=check");
  await typeThenMissRelease(app, host);
  await app.showTab("Test");
  await expect(page.locator("html")).toHaveAttribute("data-build", "next");
  await expect(app.status).toContainText("Shortest");
  await expect(app.field(BOX)).toHaveValue("a1 b3");
  await app.expectLink("from=a1&to=b3&tab=check");
});

test("a page whose interpreter is gone reloads too", async ({ page, host }) => {
  const app = new App(page, host.url);
  await app.open("tab=check");
  await app.field(BOX).fill("def go(a, b)\nend");
  await expect(app.status).toContainText("Press Run");
  host.folder = NEXT_SITE;
  host.missing = /\.bin$/;
  await app.button("Run").click();
  await expect(page.locator("html")).toHaveAttribute("data-build", "next");
  await expect(app.field(BOX)).toHaveValue("def go(a, b)\nend");
});

test("it does not reload while it has a text that could not be stored", async ({ page, host }) => {
  const app = new App(page, host.url);
  await page.addInitScript(() => (Storage.prototype.setItem = () => { throw new Error("full"); }));
  await app.open("tab=check");
  await typeThenMissRelease(app, host);
  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).search));
  await app.showTab("Test");
  await app.button("Try again").click();
  await app.showTab("Route");
  expect(asked.filter(Boolean)).toEqual([]);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a program runs offline after one visit that never opened Test", async ({ page, host }) => {
    await new App(page, host.url).open();
    await expect.poll(() => hasChecker(page), PATIENT).toEqual([true]);
    await expectProgramRunsOffline(page, host);
  });

  test("a visitor who saves data gets the checker only by opening Test", async ({ page, host }) => {
    const app = new App(page, host.url);
    await page.addInitScript(() => {
      Object.defineProperty(navigator.connection, "saveData", { value: true });
      window.asks = 0;
      const { postMessage } = ServiceWorker.prototype;
      ServiceWorker.prototype.postMessage = function (message) {
        window.asks++;
        postMessage.call(this, message);
      };
    });
    await app.openPaused();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.clock.runFor(60_000);
    await app.showTab("Test");
    await expect.poll(() => hasChecker(page)).toEqual([true]);
    expect(await page.evaluate(() => window.asks)).toBe(1);
  });

  test("a program still runs offline after an update", async ({ page, host }) => {
    await new App(page, host.url).open("tab=check");
    await expect.poll(() => hasChecker(page)).toEqual([true]);
    const [old] = await cacheNames(page);
    await page.getByRole("tab", { name: "Route" }).click();
    host.folder = NEXT_SITE;
    await update(page);
    await expect.poll(() => cacheNames(page), PATIENT).not.toContain(old);
    await expectProgramRunsOffline(page, host);
  });

  test("an open page keeps its checker and its GIF encoder while another tab takes the new release", async ({ page, host, context }) => {
    const app = new App(page, host.url);
    await app.open("from=a1&to=b3&tab=check");
    await expect.poll(() => hasChecker(page)).toEqual([true]);
    const [old] = await cacheNames(page);
    await app.showTab("Route");
    await page.evaluate(() => navigator.serviceWorker.addEventListener("controllerchange", () => (window.isTakenOver = true)));

    host.folder = NEXT_SITE;
    const other = new App(await context.newPage(), host.url);
    await other.open();
    await update(other.page);
    await page.waitForFunction(() => window.isTakenOver && navigator.serviceWorker.controller.state === "activated");
    await other.page.close();
    await clearBrowserCache(page);

    await Promise.all([page.waitForEvent("download"), app.share("Download GIF")]);
    await app.showTab("Test");
    await app.field(BOX).fill("a1 b3");
    await expect(app.status).toContainText("Shortest");
    await expect(page.locator("html")).not.toHaveAttribute("data-build");

    await page.reload();
    await expect.poll(() => cacheNames(page), PATIENT).not.toContain(old);
  });
});
