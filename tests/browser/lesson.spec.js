// The lesson in the Learn tab.
import { App, PHONE, expect, test } from "./fixtures.js";

test.describe("on a short phone, with reduced motion", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 }, reducedMotion: "reduce" });

  test("Show me does every step, with the board, the words and the buttons all in view", async ({ app, page }) => {
    await app.open();
    await app.showTab("Learn");
    const next = await app.button("Next").boundingBox();
    for (let part = 1; part < 8; part++) {
      await expect(page.getByRole("tabpanel")).toContainText(`${part} of 8`);
      await app.expectLink(`lesson=${part}`);
      while (await app.button("Show me").isVisible()) {
        await app.button("Show me").press("Enter");
        for (const shown of [app.grid, app.status, app.button("Next")]) await expect(shown).toBeInViewport({ ratio: 0.99 });
        expect(await app.button("Next").boundingBox()).toEqual(next);
      }
      await app.button("Next").press("Enter");
    }
    await expect(app.button("Ruby")).toBeInViewport();
  });

  test("a double tap on a square finds it once, and a wrong tap is told why", async ({ app }) => {
    await app.openPaused("lesson=1");
    await app.square("d5").dblclick();
    await expect(app.status).toHaveText("[2,2] plus the offset [+1,+2] is [3,4]. 7 more to find.");
    await app.square("d4").tap();
    await expect(app.status).toContainText("[2,2] to [3,3] is 1 in x and 1 in y");
    await expect(app.button("Next")).toBeInViewport({ ratio: 0.99 });
    await expect(app.square("d4")).toHaveAccessibleName("d4, [3,3], refused");
  });
});

test("the graph comes apart, and a route is walked on it and on the board", async ({ app, page }) => {
  await app.open("lesson=2");
  const vertex = page.getByRole("button", { name: "[1,2], joined to [0,0] and [2,0]" });
  await expect(vertex).toHaveAttribute("style", "left:50%;top:17%");
  await app.button("Pull it apart").click();
  await expect(vertex).toHaveAttribute("style", "left:11%;top:50%");
  await vertex.click();
  await app.expectKnightOn("b3");
  await app.pick("c1");
  await expect(page.getByRole("button", { name: /^\[2,0\]/ })).toHaveAttribute("aria-current", "true");
});

test("a search plays by the timer, which stops when it has gone round", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.openPaused("lesson=3");
  await app.button("Run the search").click();
  for (const square of "b3 d4 c2 a1 b3 d4 c2 a1".split(" ")) {
    await expect(app.status).toHaveText("Searching…");
    await page.clock.runFor(900);
    await app.expectKnightOn(square);
  }
  await expect(app.button("Fix it")).toBeVisible();
});

test("a part is done by keyboard, which keeps its place when a button goes", async ({ app }) => {
  await app.open("lesson=7");
  await app.square("a1").focus();
  await app.press("End ArrowUp Enter ArrowUp ArrowLeft ArrowLeft Enter Control+End Home Enter");
  await expect(app.status).toContainText("[0,0] [1,2] [3,1] [1,0]");
  await app.button("Now with a bug").press("Enter");
  await app.press("Tab Tab");
  await expect(app.button("Show me")).toBeFocused();
});

test("the place is kept across a reload and in a new tab", async ({ app, page, context }) => {
  await app.open("lesson=5");
  await app.pick("a1 c2 b3");
  await page.reload();
  await expect(app.list("Queue, front first")).toHaveText(["[2,1]", "[1,2]"]);
  const later = new App(await context.newPage(), app.url);
  await later.open();
  await later.showTab("Learn");
  await later.list("Queue, front first").first().click();
  await expect(later.status).toContainText("You took [2,1]");
});

for (const language of ["JavaScript", "Python", "Ruby"]) {
  test(`Your turn lands in Test with an empty ${language} function, which can be watched`, async ({ app, page }) => {
    await app.open("lesson=8");
    await app.button(language).click();
    await expect(page.getByRole("tab", { name: "Test", selected: true })).toBeVisible();
    await expect(app.field("Your program or its output")).toHaveValue(/knight_?moves\(start, target\)/i);
    await expect(app.status).toContainText("Write step 1");
    await app.button("Watch").press("Enter");
    await expect(app.status).toContainText("gives no route yet", { timeout: 90_000 });
  });
}

test("a part can be embedded with the code that Share gives", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("lesson=7");
  await app.share("Copy embed code");
  await expect(page.getByText("Embed code copied")).toBeVisible();
  const notes = await context.newPage();
  await notes.setContent(await app.clipboard());
  const frame = notes.frameLocator("iframe");
  for (let step = 0; step < 3; step++) await frame.getByRole("button", { name: "Show me" }).press("Enter");
  await expect(frame.getByRole("status")).toContainText("that is the route");
  await expect(frame.getByRole("tab")).toHaveCount(0);
  for (const shown of [frame.getByRole("grid"), frame.getByText("7 of 8"), frame.getByRole("button", { name: "Next" })]) {
    await expect(shown).toBeInViewport({ ratio: 0.99 });
  }
});
