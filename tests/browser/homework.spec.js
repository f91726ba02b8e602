// A set as a pupil meets it.
import { App, PHONE, expect, test } from "./fixtures.js";

const TWO = "tab=practice&set=2!to:c2;from:a1!to:h8;from:a1";

test.use({ ...PHONE, viewport: { width: 390, height: 664 }, permissions: ["clipboard-read", "clipboard-write"] });

const card = (app, owner) => app.list("Cards").getByRole("button", { name: owner });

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
  await expect(later.field("Name")).not.toBeEditable();
  await later.button("Rename").tap();
  await later.press("End s");
  await expect(later.page.getByRole("banner")).toContainText("<b>Ada</b>s");
});

test("three children share a phone over two visits each, and each score is true", async ({ app, context }) => {
  async function visit(owner, work) {
    const child = new App(await context.newPage(), app.url);
    await child.open(TWO);
    if (owner) {
      await child.button("Someone else").tap();
      await card(child, owner).tap();
    }
    await work(child);
    await child.page.close();
  }
  const sign = async (child, name) => {
    await child.button("Score").tap();
    await child.field("Name").fill(name);
  };

  await visit(null, async (ada) => {
    await expect(ada.button("Someone else")).toHaveCount(0);
    await ada.pick("c2");
    await sign(ada, "Ada");
  });
  await visit(null, (next) => expect(next.page.getByRole("banner")).toContainText("AdaSomeone else"));
  await visit("New card", (unsigned) => unsigned.button("Give up").tap());
  await visit("New card", async (cy) => {
    await cy.button("Hint").tap();
    await sign(cy, "Cy");
  });
  await visit("Yellow sun", async (unsigned) => {
    await unsigned.pick("b3 c5 d7 f8 g6 h8");
    await unsigned.button("Exercise 1: given up").tap();
    await unsigned.pick("c2");
    await expect(unsigned.button("Exercise 1: solved after giving up")).toBeVisible();
  });
  await visit("Ada", (ada) => ada.button("Give up").tap());
  await visit("Cy", async (cy) => {
    await cy.pick("c2");
    await cy.button("Score").tap();
    await expect(cy.list("Cards")).toHaveText(["Ada★✗", "Yellow sun✗★", "Cy✓·"]);
    await cy.button("Copy all scores").tap();
    await expect.poll(cy.clipboard).toMatch(/^Ada\n.*\n★✗\n[^]*\n\nYellow sun\n.*\n✗★\n[^]*\n\nCy\n.*\n✓·\n.*\nHad help on 1\./);

    await cy.page.getByText("Remove or restore a card").tap();
    await cy.doubleTap("Remove Ada");
    await expect(cy.list("Cards")).toHaveText(["Yellow sun✗★", "Cy✓·"]);
    await cy.page.reload();
    await cy.page.getByText("Remove or restore a card").tap();
    await cy.button("Undo: restore Ada").tap();
    await expect(cy.list("Cards")).toHaveCount(3);
  });
});

test("two tabs that finish different exercises at once keep both marks", async ({ app, page, context, browser }) => {
  const KEY = "knights-travails:scores";
  // A browser of its own stands for a tab that has not yet been told of the first one's mark.
  const unaware = new App(await browser.newPage(), app.url);
  await unaware.open(`exercise=2&${TWO}`);
  await unaware.button("Give up").click();
  await expect(unaware.button("Exercise 2: given up")).toBeVisible();
  const itsScores = await unaware.page.evaluate((key) => localStorage.getItem(key), KEY);
  await unaware.page.close();

  await app.open(TWO);
  await app.pick("c2");
  const other = new App(await context.newPage(), app.url);
  await other.open();
  await other.page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, itsScores]);
  await expect(app.button("Exercise 2: given up")).toBeVisible();
  await expect.poll(() => other.page.evaluate((key) => localStorage.getItem(key), KEY)).not.toBe(itsScores);
  await page.close();
  await other.open(TWO);
  await expect(other.status).toContainText("1 of 2 solved");
  await expect(other.button("Exercise 2: given up")).toBeVisible();
});

test("the buttons are on the screen at 320x460, with a long name", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 460 });
  await app.open(`exercise=score&${TWO}`);
  await app.field("Name").fill("Maximiliana Featherstonehaugh");
  await app.button("Go on").tap();
  for (const name of ["Someone else", "Undo", "Skip"]) await expect(app.button(name)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("link", { name: "Full site" })).toBeInViewport({ ratio: 1 });
});

test("a menu that is left open follows the date", async ({ app, page }) => {
  await page.addInitScript(() => localStorage.setItem("knights-travails:records", "v=2&days=3&day=20811"));
  await page.clock.install({ time: new Date("2026-12-25T12:00:00") });
  await app.open("tab=practice");
  await expect(page.getByText("3 days in a row")).toBeVisible();
  await page.clock.fastForward("13:00:00");
  await expect(page.getByText("The same for everyone")).toBeVisible();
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
