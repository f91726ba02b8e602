import { PHONE, expect, test } from "./fixtures.js";

test("two clicks give the route, with files and ranks the right way round", async ({ app }) => {
  await app.open();
  await expect(app.status).toHaveText("Pick a square for the knight, then a target.");
  await app.pick("a1 h8");
  await expect(app.status).toHaveText("a1 to h8: 6 moves");
  await expect(app.moves).toHaveText(["1. Nb3", "2. Nc5", "3. Nd7", "4. Nf8", "5. Ng6", "6. Nh8"]);
  await app.prefer("Notation", "[x,y]");
  await expect(app.moves.first()).toHaveText("1. [1,2]");
});

test("the start is not a move, and one move is singular", async ({ app }) => {
  await app.open();
  await app.pick("b1 c3");
  await expect(app.status).toHaveText("b1 to c3: 1 move");
  await expect(app.moves).toHaveCount(1);
});

test("the same square twice is a route of 0 moves", async ({ app }) => {
  await app.open();
  await app.pick("e4 e4");
  await expect(app.status).toHaveText("e4 to e4: 0 moves");
});

test("clicking the knight where it landed continues the journey", async ({ app }) => {
  await app.open();
  await app.pick("a1 b3 b3 c5");
  await app.expectLink("from=b3&to=c5");
});

test("a1 is dark and bottom left, and the coordinates follow a flip", async ({ app, page }) => {
  await app.open();
  await expect(app.square("a1")).toHaveCSS("background-color", "rgb(181, 136, 99)");
  for (const isFlipped of [false, true]) {
    const [[x, y], [farX, farY]] = [await app.centre("a1"), await app.centre("h8")];
    expect([x > farX, y < farY]).toEqual([isFlipped, isFlipped]);
    const [file, rank] = await Promise.all(["a", "1"].map((text) => page.locator(".label", { hasText: text }).boundingBox()));
    expect(file.x + file.width / 2).toBeCloseTo(x, 0);
    expect(rank.y + rank.height / 2).toBeCloseTo(y, 0);
    await app.button("Flip").click();
  }
});

test("clicks and drags land on the right square after a resize and a flip", async ({ app, page }) => {
  await app.open("from=a1&to=b3");
  await page.setViewportSize({ width: 900, height: 610 });
  await app.button("Flip").click();
  const { x, y, width } = await app.grid.boundingBox();
  await page.mouse.click(x + 2, y + 2);
  await page.mouse.click(x + width - 2, y + width / 8 + 2);
  await app.expectLink("from=h1&to=a2");
  await app.drag("a2", "c7");
  await app.expectLink("from=h1&to=c7");
  const [knight, square] = [await app.knight.boundingBox(), await app.square("c7").boundingBox()];
  expect(Math.hypot(knight.x - square.x, knight.y - square.y)).toBeLessThan(1);
});

test("knight and target can be dragged, and a drag that comes back changes nothing", async ({ app }) => {
  await app.open("from=a1&to=h8");
  await app.drag("a1", "d4");
  await app.expectLink("from=d4&to=h8");
  await app.drag("h8", "e5", "h8");
  await app.drag("h8", "e6");
  await app.expectLink("from=d4&to=e6");
  await app.pick("b2");
  await app.expectLink("from=b2");
});

test("pointing previews a route without choosing it", async ({ app, page }) => {
  await app.open("from=a1");
  await app.square("h8").hover();
  await expect(app.arrows("preview")).toHaveCount(6);
  await page.mouse.move(0, 0);
  await expect(app.arrows("preview")).toHaveCount(0);
  await app.expectLink("from=a1");
});

test("the keyboard alone finds a route, through one tab stop", async ({ app, page }) => {
  await app.open();
  await app.press("Tab Tab Tab Tab");
  await expect(app.square("a1")).toBeFocused();
  await expect(app.square("a1")).toHaveCSS("outline-style", "solid");
  await app.press("ArrowLeft ArrowRight Enter PageUp End ArrowDown Space");
  await app.expectLink("from=b1&to=h7");
  await expect(app.square("b1")).toHaveAccessibleName("b1, white knight, start");
  await expect(app.square("h7")).toHaveAccessibleName("h7, target, hop 4");
  await app.press("f");
  await expect(app.square("h7")).toBeFocused();
  await app.press("ArrowUp");
  await expect(app.square("h6")).toBeFocused();
  await app.press("Tab");
  await expect(app.button("Random pair")).toBeFocused();
  await app.press("Tab Tab Tab Tab Tab Tab ArrowRight");
  await expect(page.getByRole("tab", { name: "Learn", selected: true })).toBeFocused();
});

test("squares can be typed in any spelling", async ({ app }) => {
  await app.open("to=a1");
  for (const text of ["e4", "E4", "4,3", "[4, 3]", "  e4 "]) {
    await app.enter("From", "b1");
    await app.enter("From", text);
    await app.expectLink("from=e4&to=a1");
    await expect(app.field("From")).toHaveValue("e4");
  }
});

test("a bad square says why, stays to be mended, and keeps the route", async ({ app }) => {
  await app.open("from=a1&to=h8");
  for (const [text, cause] of [["a10", /off the 8x8 board.*a1 to h8/], ["<b>x</b>", /"<b>x<\/b>" is not a square.*e4/]]) {
    await app.field("To").clear();
    await app.field("To").pressSequentially(`${text}\n`);
    await expect(app.alert).toHaveText(cause);
    await expect(app.field("To")).toHaveValue(text);
    await expect(app.status).toHaveText("a1 to h8: 6 moves");
  }
  await app.enter("To", "b3");
  await expect(app.alert).toHaveCount(0);
});

test("swap, random knight and random pair", async ({ app }) => {
  await app.open("from=a1&to=h8");
  await app.button("Swap").click();
  await app.expectLink("from=h8&to=a1");
  await app.toggleEditor();
  await app.button("Random knight").click();
  await expect(app.status).toHaveText(/^(?!h8)\w\d to a1: \d/);
  await app.button("Reset").click();
  await app.button("Random pair").click();
  await expect(app.status).toHaveText(/^\w\d to \w\d: [1-6] move/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("board, answer and playback fit, and the answer does not move the board", async ({ app, page }) => {
    await app.open();
    const before = await app.grid.boundingBox();
    await app.square("a1").tap();
    await app.square("h8").tap();
    await expect(app.button("Play")).toBeInViewport({ ratio: 1 });
    expect(await app.grid.boundingBox()).toEqual(before);
    const [first, last] = [await app.square("a1").boundingBox(), await app.square("h1").boundingBox()];
    expect([first.y === last.y, first.width >= 44, first.height >= 44]).toEqual([true, true, true]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test("a swipe drags the target, and from an empty square scrolls the page", async ({ app, page }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await app.open("from=a1&to=d2");
    await app.swipe("d2", "d7");
    await app.expectLink("from=a1&to=d7");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await app.swipe("g1", "g7");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await app.expectLink("from=a1&to=d7");
  });
});
