import { expect, test } from "./fixtures.js";

const STEP = 450;

test.use({ reducedMotion: "no-preference" });

/** Lets time pass in small steps, and returns each square that the knight is seen on. */
async function travel(app, milliseconds) {
  const seen = [await app.knight.getAttribute("data-knight")];
  for (let passed = 0; passed < milliseconds; passed += STEP / 3) {
    await app.page.clock.runFor(STEP / 3);
    const square = await app.knight.getAttribute("data-knight");
    if (square !== seen.at(-1)) seen.push(square);
  }
  return seen.join(" ");
}

test("the knight hops along the route; the answer and the history stay as they are", async ({ app, page }) => {
  await app.openPaused("from=a1&to=h8");
  const entries = await page.evaluate(() => history.length);
  await app.status.evaluate((status) => {
    window.announcements = 0;
    new MutationObserver(() => window.announcements++).observe(status, { subtree: true, childList: true, characterData: true });
  });
  expect(await travel(app, STEP * 2)).toBe("a1 b3 c5");
  await expect(app.landings()).toHaveText(["1", "2"]);
  await expect(app.moves.nth(1)).toHaveAttribute("aria-current", "true");
  await expect(app.knight).not.toHaveCSS("transition-duration", "0s");
  expect(await travel(app, STEP * 6)).toBe("c5 d7 f8 g6 h8");
  await expect(app.button("Play")).toBeVisible();
  expect(await page.evaluate(() => [history.length, window.announcements])).toEqual([entries, 0]);
});

test("reset leaves no timer painting", async ({ app, page }) => {
  await app.openPaused("from=a1&to=h8");
  await travel(app, STEP);
  await app.button("Reset").click();
  await page.clock.runFor(STEP * 10);
  await expect(page.locator("[data-knight], [data-arrow]")).toHaveCount(0);
  await expect(app.moves).toHaveCount(0);
  await app.expectLink("");
});

test("starting twice runs one animation", async ({ app }) => {
  await app.openPaused();
  await app.pick("a1 h8");
  await travel(app, STEP / 3);
  await app.pick("a1 h8");
  for (const name of ["Pause", "Play", "Pause", "Play"]) await app.button(name).click();
  expect(await travel(app, STEP * 3)).toBe("a1 b3 c5 d7");
});

test("a new target in mid-flight replaces the old route", async ({ app }) => {
  await app.openPaused("from=a1&to=h8");
  await travel(app, STEP * 2);
  await app.enter("To", "e1");
  await expect(app.arrows()).toHaveCount(0);
  expect(await travel(app, STEP * 8)).toBe("a1 c2 e1");
  await expect(app.moves).toHaveText(["1. Nc2", "2. Ne1"]);
});

test("pause, step, jump, click a move, and change speed", async ({ app }) => {
  await app.openPaused("from=a1&to=h8");
  await app.button("Pause").click();
  expect(await travel(app, STEP * 2)).toBe("a1");
  for (const [name, square] of [["Step forward", "b3"], ["Jump to end", "h8"], ["Step back", "g6"], ["3. Nd7", "d7"], ["Jump to start", "a1"]]) {
    await app.button(name).click();
    await app.expectKnightOn(square);
  }
  await app.prefer("Speed", "Slow");
  await app.button("Play").click();
  expect(await travel(app, STEP * 2)).toBe("a1 b3");
});

test("ticks leave what is being typed alone", async ({ app }) => {
  await app.openPaused("from=a1&to=h8");
  await app.field("To").fill("c");
  await travel(app, STEP * 2);
  await expect(app.field("To")).toHaveValue("c");
});

test("with reduced motion the knight neither sets off nor glides", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.openPaused("from=a1&to=h8");
  await app.expectKnightOn("h8");
  await app.button("Step back").click();
  await expect(app.knight).toHaveCSS("transition-duration", "0s");
});

test("there is no sound before the first action, or when muted", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.taps = 0;
    OscillatorNode.prototype.start = () => window.taps++;
    OscillatorNode.prototype.stop = () => {};
  });
  const taps = () => page.evaluate(() => window.taps);
  await app.openPaused("from=a1&to=d4");
  await travel(app, STEP * 3);
  expect(await taps()).toBe(0);
  await app.pick("a1 b3");
  await travel(app, STEP);
  expect(await taps()).toBe(3);
  await app.openMenu("Appearance");
  await app.field("Sound").uncheck();
  await app.press("Escape");
  await app.pick("a1 b3");
  await travel(app, STEP);
  expect(await taps()).toBe(3);
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("printing in mid-flight shows every arrow in full", async ({ app, page }) => {
    await app.openPaused("from=a1&to=h8");
    await page.clock.runFor(600);
    await page.emulateMedia({ media: "print" });
    const looks = await page.locator("[data-arrow]").evaluateAll((all) => all.map((it) => ["display", "animation-name"].map((name) => getComputedStyle(it).getPropertyValue(name)).join()));
    expect(looks).toEqual(Array(6).fill("inline,none"));
  });
});
