// What the static shell does while the app is still on its way.
import { violations } from "./axe.js";
import { App, FOUR_KNIGHTS, expect, test } from "./fixtures.js";

/** Opens the page with the app's wasm held back, and returns what lets it through. */
async function openShell({ page, url }, fragment) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/web*.wasm", (route) => released.then(() => route.continue()).catch(() => {}));
  await page.goto(`${url}#${fragment}`);
  return release;
}

async function centre(page, x, y) {
  const board = await page.locator(".board").boundingBox();
  return [board.x + (board.width * (x + 0.5)) / 8, board.y + (board.height * (7.5 - y)) / 8];
}

test.use({ reducedMotion: "no-preference" });

for (const [kind, fragment, answer, hops] of [
  ["a pair", "from=a1&to=h8", "a1 to h8: 6 moves", 6],
  ["walls and a route's number", "from=a1&to=j12&size=10x12&walls=c2,d4&route=2&view=routes", "a1 to j12: 8 moves", 8],
  ["a position", `from=c3&to=e5&fen=${FOUR_KNIGHTS}_w`, "c3 to e5: 4 moves", 4],
]) {
  test(`a link to ${kind} is answered, and the app takes over with the same arrows in the same places`, async ({ app, page }) => {
    const release = await openShell(app, fragment);
    await expect(app.status).toHaveText(answer);
    expect(await violations(page)).toEqual([]);
    const arrows = () => page.locator(".board polygon:visible").evaluateAll((all) => all.map((arrow) => arrow.getAttribute("points")));
    const words = () => app.status.evaluate((status) => {
      const range = document.createRange();
      range.selectNodeContents(status);
      const { x, y, width } = range.getBoundingClientRect();
      return [x, y, width].map(Math.round);
    });
    const before = [await arrows(), await words()];
    expect(before[0]).toHaveLength(hops);
    release();
    await app.grid.waitFor();
    expect([await arrows(), await words()]).toEqual(before);
    await app.expectKnightOn(answer.split(/[ :]/)[2]);
  });
}

test("the shell says what the page is for and what is coming, and follows Back", async ({ app, page }) => {
  await openShell(app, "from=a1&to=h8");
  await expect(page.getByText("shortest route")).toBeVisible();
  await expect(app.status).toHaveText("a1 to h8: 6 moves");
  await page.mouse.click(...(await centre(page, 3, 3)));
  await expect(app.status).toHaveText("Knight on d4. Now pick its target.");
  await page.goto(`${app.url}#from=a1&to=h8&tab=practice`);
  await expect(app.status).toHaveText("Opening an exercise…");
  await expect(page.locator(".board polygon")).toHaveCount(0);
  await page.goBack();
  await page.goBack();
  await expect(app.status).toHaveText("a1 to h8: 6 moves");
  await expect(page.locator(".board polygon")).toHaveCount(6);
});

test("on a slow network the app still comes if the first answer cannot", async ({ page, host }) => {
  host.missing = /first-answer/;
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: 200, downloadThroughput: -1, uploadThroughput: -1 });
  const app = new App(page, host.url);
  await app.open("from=a1&to=h8");
  await expect(app.status).toHaveText("a1 to h8: 6 moves");
});

test("two double taps are one pair, which is answered and outlasts a reload", async ({ app, page }) => {
  await openShell(app, "");
  await expect(app.status).toHaveText("Pick a square for the knight, then a target.");
  await page.mouse.dblclick(...(await centre(page, 1, 0)));
  await expect(app.status).toHaveText("Knight on b1. Now pick its target.");
  await page.mouse.dblclick(...(await centre(page, 5, 5)));
  await expect(app.status).toHaveText("b1 to f6: 3 moves");
  await page.reload();
  await app.expectLink("from=b1&to=f6");
  await expect(app.status).toHaveText("b1 to f6: 3 moves");
});

test("a tap does not cost a link its target", async ({ app, page }) => {
  await openShell(app, "to=h8");
  await expect(app.status).toContainText("in a moment");
  await page.mouse.click(...(await centre(page, 0, 0)));
  await app.expectLink("to=h8");
});

test("any other link neither invites taps nor takes them", async ({ app, page }) => {
  const release = await openShell(app, "from=a1&to=h8&walls=b3,c2");
  await expect(page.getByText("Pick a square")).toBeHidden();
  await page.mouse.click(...(await centre(page, 3, 3)));
  release();
  await expect(app.status).toContainText("boxed in on a1");
});
