// Positions, practice and diagrams.
import { readFile } from "node:fs/promises";
import { App, FOUR_KNIGHTS, expect, test } from "./fixtures.js";

const FEN = "Position (FEN)";

test("a pasted position is routed through with either side's knight", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  await app.toggleEditor();
  await page.evaluate((text) => navigator.clipboard.writeText(text), `https://lichess.org/analysis/${FOUR_KNIGHTS}_w_KQkq`);
  await app.field(FEN).click();
  await app.press("ControlOrMeta+v");
  await app.expectLink(`fen=${FOUR_KNIGHTS}_w`);
  await app.pick("c6 c2");
  await expect(app.moves).toHaveText(["1. Nd4", "2. Nxc2+"]);
  await app.enter("From", "a1");
  await expect(app.alert).toContainText("not a knight");
  await app.toggleEditor();
  await app.button("Copy FEN").click();
  await expect.poll(app.clipboard).toBe(`${FOUR_KNIGHTS} w KQkq - 0 1`);
});

test("a second paste replaces the first, and neither keeps the old squares", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("from=d4&to=h8");
  await app.toggleEditor();
  await app.field(FEN).click();
  for (const position of [FOUR_KNIGHTS, "8/8/8/3q4/8/8/8/N7"]) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), position);
    await app.press("ControlOrMeta+v");
    await app.expectLink(`fen=${position}_w`);
  }
});

test("exploring leaves a position alone until the moves are played", async ({ app }) => {
  const position = "fen=r5k1/8/2np4/4p3/4P3/5N2/6P1/6K1_w";
  await app.open(position);
  await app.pick("f3 c6 c6");
  await app.expectLink(`from=c6&${position}`);
  await app.drag("c6", "e4");
  await app.expectLink(`from=c6&to=e4&${position}&route=3`);
  await app.button("Play these moves").click();
  await app.expectLink("from=e4&fen=r5k1/8/3p4/4p3/4n3/5N2/6P1/6K1_w");
});

test("a faulty position is named, and both it and the last one stay", async ({ app }) => {
  await app.open(`fen=${FOUR_KNIGHTS}_w`);
  await app.toggleEditor();
  await app.enter(FEN, "8/8/8/3x4/8/8/8/N7");
  await expect(app.alert).toContainText("'x' in rank 5");
  await expect(app.alert).toBeInViewport({ ratio: 1 });
  await expect(app.field(FEN)).toHaveValue("8/8/8/3x4/8/8/8/N7");
  await expect(app.square("e8")).toHaveAccessibleName("e8, black king");
});

test("the palette places pieces, and safe mode names attackers in every tab", async ({ app, page }) => {
  await app.open("from=b1&to=d5");
  await app.toggleEditor();
  await app.button("black pawn").click();
  await app.pick("e6 a7 a7");
  await app.square("b4").press("Enter");
  await app.radio("Safety", "Never attacked").check();
  await app.expectLink("from=b1&to=d5&fen=8/8/4p3/8/1p6/8/8/8_w&safe=1");
  await expect(app.status).toHaveText("No route: the target d5 is guarded by the pawn on e6.");
  await app.square("c3").hover();
  await expect(page.getByText("c3 is attacked by the pawn on b4")).toBeVisible();
  await app.explore();
  await app.button("Step forward").click();
  await expect(app.list("Candidates").first()).toContainText("c3 blocked");
  await app.showTab("Test");
  await app.field("Your program or its output").fill("b1 c3");
  await expect(app.status).toContainText("guarded by the pawn on b4");
});

test("an exercise link hides the answer until the end", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("from=b1&to=d5");
  await app.field("Distance map").check();
  await app.share("Copy as an exercise");
  await expect.poll(app.clipboard).toBe(`${app.url}#from=b1&to=d5&tab=practice`);
  await page.goto(await app.clipboard());
  await expect(app.status).toHaveText("Hop the knight from b1 to d5.");
  await app.square("d5").hover();
  await expect(page.locator("[data-arrow], [aria-label*=', hop'], [aria-label*=away]")).toHaveCount(0);

  await app.pick("b2");
  await expect(app.alert).toHaveText("b2 is not a knight's move from b1.");
  await app.pick("d2");
  await app.button("Undo").click();
  await app.button("Hint").click();
  await expect(app.square("c3")).toHaveAccessibleName("c3, hint");
  await app.drag("b1", "a3");
  await app.pick("c4 e3 d5");
  await expect(app.status).toHaveText("Solved in 4 moves: 2 more than the best, 2.");
  await expect(app.list("A best route")).toHaveText(["b1", "c3", "d5"]);
  await expect(app.list("Distance scale")).not.toHaveCount(0);
});

test("a random exercise with enemies has an answer to give up to", async ({ app, page }) => {
  await app.open("tab=practice");
  await app.field("Difficulty").selectOption("hard");
  await app.field("Kind").selectOption("enemies");
  await app.button("New exercise").click();
  await expect(page).toHaveURL(/fen=.*safe=1&tab=practice/);
  await app.button("Give up").click();
  await expect(app.status).toHaveText(/^The best takes [5-8] moves/);
  const best = await app.list("A best route").allTextContents();
  await app.button("Try again").click();
  await app.pick(best.slice(1).join(" "));
  await expect(app.status).toContainText("the best possible");
});

test("the queen drill is timed, shows progress and keeps a best", async ({ app, page }) => {
  await app.openPaused("tab=practice");
  await app.button("Start the drill").click();
  await app.button("Give up").click();
  const best = await app.list("A best route").allTextContents();
  await app.button("Try again").click();
  await app.pick(best.slice(1, 3).join(" "));
  await page.reload();
  await app.expectKnightOn(best[2]);
  await page.clock.runFor(3000);
  await expect(page.getByText("1 of 35 squares · 2 moves · 0:03")).toBeVisible();
  for (const name of best.slice(3)) await app.square(name).dispatchEvent("click");
  await expect(app.status).toHaveText("Solved in 158 moves and 0:03: the best possible.");
  await page.reload();
  await app.button("Menu").click();
  await expect(page.getByText("Queen on d5: fastest 0:03, fewest moves 158")).toBeVisible();
  await app.button("Start the drill").click();
  await app.enter("Queen on", "e4");
  await app.expectLink("drill=e4&tab=practice");
});

test("two tabs add to the same records, which can be cleared", async ({ app, page, context }) => {
  const other = new App(await context.newPage(), app.url);
  // Without the news from the first tab, the second must still not overwrite it.
  await other.page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  for (const tab of [app, other]) await tab.open("tab=practice");
  await app.solveNewExercise();
  await other.solveNewExercise("hard");
  await app.button("Menu").click();
  await expect(page.getByText("Streak 2 · longest 2 · solved 2")).toBeVisible();
  await app.button("Clear records").click();
  await app.button("Undo clear").click();
  await page.reload();
  await app.button("Menu").click();
  await expect(page.getByText("Streak 2 · longest 2 · solved 2")).toBeVisible();
  await expect(app.field("Difficulty")).toHaveValue("hard");
  await app.button("Clear records").click();
  await page.reload();
  await app.button("Menu").click();
  await expect(app.button("New exercise")).toBeVisible();
  await expect(page.getByText("Your records")).toHaveCount(0);
});

test("a result in another tab leaves a half-typed position alone", async ({ app, page, context }) => {
  const other = new App(await context.newPage(), app.url);
  for (const tab of [app, other]) await tab.open("tab=practice");
  await app.share("Paste a position or a game");
  await app.field(FEN).pressSequentially("8/8/3q");
  // What a field hears when its window loses the focus and gets it back.
  for (const type of ["change", "blur", "focus"]) await app.field(FEN).dispatchEvent(type);
  await other.solveNewExercise();
  await expect(page.getByText("Streak 1")).toBeVisible();
  await app.press("4");
  await expect(app.field(FEN)).toHaveValue("8/8/3q4");
  await expect(app.alert).toHaveCount(0);
});

async function download(app, name) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.share(name)]);
  return [file.suggestedFilename(), await readFile(await file.path())];
}

test("diagrams download as SVG and PNG, with or without the answer", async ({ app }) => {
  await app.open("from=a1&to=h8");
  const [name, svg] = await download(app, "Download SVG");
  expect([name, svg.toString().match(/<polygon/g).length]).toEqual(["knight-a1-h8.svg", 6]);
  const [, png] = await download(app, "Download PNG");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(20)]).toEqual(["PNG", 1760]);
  await app.setWorksheet(true);
  const worksheet = (await download(app, "Download SVG"))[1].toString();
  expect(worksheet).toContain("Take the knight from a1 to h8");
  expect(worksheet).not.toMatch(/<polygon|6 moves/);
  await app.showTab("Test");
  await app.button("Try an example").click();
  // Test has no such checkbox, so the choice must not linger there.
  expect((await download(app, "Download SVG"))[0]).toBe("knight-b1-d5.svg");
});

test("print shows the whole route and the notation, and no controls", async ({ app, page }) => {
  await app.open("from=a1&to=h8");
  await app.button("Jump to start").click();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("[data-arrow]:visible")).toHaveCount(6);
  await expect(page.getByRole("button")).toHaveText([/Nb3/, /Nc5/, /Nd7/, /Nf8/, /Ng6/, /Nh8/]);
});

test("a printed worksheet has the task and nothing of the answer", async ({ app, page }) => {
  await app.open("from=a1&to=h8");
  await app.field("Distance map").check();
  await app.setWorksheet(true);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("main")).toBeHidden();
  await expect(page.getByRole("img", { name: "Take the knight from a1 to h8" })).toBeVisible();
});

test("in an exercise, keys take back a hop, edit nothing, and keep the focus", async ({ app, page }) => {
  await app.open("from=a1&to=d4&tab=practice");
  await app.pick("b3");
  await app.press("s w Control+z");
  await app.expectKnightOn("a1");
  await app.expectLink("from=a1&to=d4&tab=practice");
  await app.button("Give up").press("Enter");
  await expect(app.button("Try again")).toBeFocused();
  await page.keyboard.press("Enter");
  await app.pick("b3 d4 d4");
  await expect(app.status).toContainText("Solved in 2 moves");
});
