// A set as a pupil meets it, and double taps.
import { App, PHONE, expect, test } from "./fixtures.js";

const TWO = "tab=practice&set=2!to:c2;from:a1!to:h8;from:a1";

test.use({ ...PHONE, viewport: { width: 390, height: 664 }, permissions: ["clipboard-read", "clipboard-write"] });

/** Two raw taps. Animations stand still between them, so they are a double tap on the slowest machine too. */
async function doubleTap(app, name) {
  await app.button(name).tap({ trial: true });
  const { x, y, width, height } = await app.button(name).boundingBox();
  const session = await app.page.context().newCDPSession(app.page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  for (let tap = 0; tap < 2; tap++) await app.page.touchscreen.tap(x + width / 2, y + height / 2);
  await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
}

test("a set is done over two visits, and the copied score tells what happened", async ({ app, page, context }) => {
  await app.open(TWO);
  for (const absent of [page.getByRole("tab"), app.button("Edit"), app.button("Share")]) await expect(absent).toHaveCount(0);
  await expect.poll(() => page.locator(".wanted").boundingBox()).toEqual(await app.square("c2").boundingBox());
  await app.square("c2").tap();
  await expect(app.button("Exercise 1: fewest moves, with no help")).toBeVisible();
  for (const name of ["Next", "Hint"]) await app.button(name).tap();
  await app.pick("b3");
  await page.close();

  const later = new App(await context.newPage(), app.url);
  await later.open(TWO);
  await expect(later.page.getByRole("img", { name: "1 move made, par 6" })).toBeVisible();
  await later.pick("c5 d7 f8 g6 h8");
  await later.button("Next").tap();
  await later.field("Name").fill("<b>Ada</b>");
  await later.button("Copy score").tap();
  await expect.poll(later.clipboard).toBe("<b>Ada</b>\nKnight exercises\n★✓\n2 of 2 solved, 1 in the fewest moves with no help.\nHad help on 2.");
  await later.button("Start again").tap();
  await expect(later.field("Name")).toHaveValue("");
  await later.button("Undo").tap();
  await expect(later.status).toContainText("2 of 2 solved");
});

test("a wrong tap shakes the knight, unless motion is reduced, and shows its hops", async ({ app, page }) => {
  const animation = () => app.knight.locator("svg").first().evaluate((piece) => getComputedStyle(piece).animationName);
  await app.open(`exercise=2&${TWO}`);
  await app.square("h8").tap();
  await expect(app.square("b3")).toHaveAccessibleName("b3, reachable");
  expect(await animation()).toBe("none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animation()).toBe("shake");
});

test("the full site has a way back on every tab, after a reload too", async ({ app, page }) => {
  await app.open(TWO);
  await app.button("Skip").tap();
  await page.getByRole("link", { name: "Full site" }).tap();
  await app.showTab("Learn");
  await page.reload();
  await page.getByRole("link", { name: "Back to homework" }).tap();
  await expect(app.status).toHaveText("Hop the knight from a1 to h8.");
});

test("five that were begun yesterday are on the menu", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date("2026-12-25T12:00:00Z"));
  await app.open("tab=practice");
  await expect(page.getByText("Your records")).toHaveCount(0);
  for (const name of ["Today's five", "Give up"]) await app.button(name).tap();
  await page.clock.setFixedTime(new Date("2026-12-26T12:00:00Z"));
  await page.getByRole("link", { name: "Menu" }).tap();
  await app.button("Yesterday's five").tap();
  await expect(page.getByRole("banner")).toContainText("2026-12-252 of 5");
});

test.describe("a double tap does what one tap does", () => {
  test.beforeEach(({ page }) => page.clock.setFixedTime(0));

  test("on Give up, Next and Menu", async ({ app, page }) => {
    await app.open("from=a1&to=h8&tab=practice");
    await doubleTap(app, "Give up");
    await expect(app.status).toHaveText("The best takes 6 moves.");
    await doubleTap(app, "Next");
    await expect(page.getByText("0 moves · streak 0", { exact: true })).toBeVisible();
    await doubleTap(app, "Menu");
    await expect(app.button("New exercise")).toBeVisible();
  });

  test("on Skip", async ({ app, page }) => {
    await app.open(TWO);
    await doubleTap(app, "Skip");
    await expect(page.getByText("2 of 2", { exact: true })).toBeVisible();
  });

  test("on Generate and Remove, though each takes a second", async ({ app, page }) => {
    await app.open("tab=practice&maker=1");
    await page.evaluate(() => {
      let now = 0;
      Date.now = () => now;
      document.addEventListener("click", () => (now += 1000), { capture: true });
    });
    await doubleTap(app, "Generate 6");
    await doubleTap(app, "Remove 2");
    await expect(app.list("Your set")).toHaveCount(5);
  });
});
