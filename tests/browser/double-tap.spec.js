// A double tap does what one tap does, however slow the page is.
import { PHONE, expect, test } from "./fixtures.js";

const TWO = "tab=practice&set=2!to:c2;from:a1!to:h8;from:a1";

test.use({ ...PHONE, viewport: { width: 390, height: 664 }, permissions: ["clipboard-read", "clipboard-write"] });

const atOnce = (app, name) => app.doubleTap(name);

const afterTheShield = (app, name) => app.doubleTap(name, () => expect(app.page.locator("#shield")).toBeHidden());

/** Yew sets a timer for the rest of a render that has taken 16 ms. Here each render seems to, and the timers wait for both taps. */
async function duringTheRender(app, name) {
  await app.button(name).tap({ trial: true });
  await app.page.evaluate(() => {
    const { now } = Date;
    const { setTimeout } = window;
    const waiting = [];
    let lead = 0;
    Date.now = () => now() + (lead += 20);
    window.setTimeout = (task, delay) => (delay === 0 ? waiting.push(task) : setTimeout(task, delay));
    window.finishRender = () => {
      Date.now = now;
      window.setTimeout = setTimeout;
      for (const task of waiting) task();
      return waiting.length;
    };
  });
  await app.doubleTap(name);
  expect(await app.page.evaluate(() => window.finishRender())).toBeGreaterThan(0);
}

test("on Give up, Next and Menu", async ({ app, page }) => {
  await app.open("from=a1&to=h8&tab=practice");
  await app.doubleTap("Give up");
  await expect(app.status).toHaveText("The best takes 6 moves.");
  await app.doubleTap("Next");
  await expect(page.getByText("0 moves · streak 0", { exact: true })).toBeVisible();
  await app.doubleTap("Menu");
  await expect(app.button("New exercise")).toBeVisible();
});

test("on Generate, Remove and Undo removal", async ({ app }) => {
  await app.open("tab=practice&maker=1");
  for (const name of ["Generate 6", "Remove 2", "Remove 3", "Undo removal"]) await afterTheShield(app, name);
  await app.button("Copy set link").tap();
  await expect.poll(app.clipboard).toContain("set=5!");
});

test("on Share and Appearance, which stay open", async ({ app }) => {
  await app.open("from=a1&to=h8");
  for (const name of ["Share", "Appearance"]) {
    await app.doubleTap(name);
    await expect(app.button(name)).toHaveAttribute("aria-expanded", "true");
    await app.press("Escape");
  }
});

test("a press that an extension sends to no element is let through", async ({ app, page }) => {
  await app.open("from=a1&to=h8");
  await page.evaluate(() => {
    for (const kind of ["pointerdown", "mousedown", "click"]) document.dispatchEvent(new MouseEvent(kind, { detail: 1 }));
  });
  await app.button("Swap").tap();
  await expect(app.status).toHaveText("h8 to a1: 6 moves");
});

for (const [when, doubleTap] of [["at once", atOnce], ["after the shield has gone", afterTheShield], ["during the render", duringTheRender]]) {
  test(`with the second tap handled ${when}`, async ({ app, page }) => {
    await app.open("from=a1&to=h8");
    await doubleTap(app, "Next route");
    await app.expectLink("from=a1&to=h8&route=3");
    for (const name of ["Flip", "Swap"]) await doubleTap(app, name);
    await expect(app.status).toHaveText("h8 to a1: 6 moves");
    expect((await app.centre("a1"))[0]).toBeGreaterThan((await app.centre("h8"))[0]);

    await app.open("from=c1&to=a5&fen=8/8/8/8/p7/3p4/8/8_w");
    await doubleTap(app, "Safe in 4");
    await expect(app.status).toHaveText("c1 to a5: 4 moves");
    await expect(app.grid.locator(":focus")).toHaveCount(1);

    await app.open(TWO);
    await doubleTap(app, "Skip");
    await app.button("Hint").tap();
    await expect(page.getByText("2 of 2", { exact: true })).toBeVisible();
  });
}
