// Explore, and the tour in Practice.
import { readFile } from "node:fs/promises";
import { expect, test } from "./fixtures.js";

test("a dequeue shows its queue, candidates, marks and line of code", async ({ app, page }) => {
  await app.open("from=a1&to=e6&walls=c5&tab=search");
  await app.button("Step forward").click();
  await app.button("Step forward").click();
  await expect(app.status).toContainText("Took b3, at depth 1");
  await expect(app.list("Queue")).toHaveText(["c2 1", "d4 2", "d2 2", "c1 2", "a5 2"]);
  await expect(app.list("Candidates")).toHaveText([/c5 blocked/, /d4 added/, /d2 added/, /c1 added/, /a1 already seen/, /off the/, /off the/, /a5 added/]);
  await expect(app.list("Counts")).toHaveText(["1 current", "5 queued", "1 finished"]);
  await expect(app.square("c2")).toHaveAccessibleName("c2, queued, depth 1, parent a1");
  await expect(page.locator("[aria-label=Pseudocode] [aria-current]")).toContainText("queue each free, unseen");
  await app.button("Step back").click();
  await expect(app.square("d4")).toHaveAccessibleName("d4");
});

test("layers, scrubbing and playing lead to route 1", async ({ app, page }) => {
  await app.openPaused("from=a1&to=d4&tab=search");
  await app.button("Next layer").click();
  await app.button("Next layer").click();
  await expect(app.status).toContainText("Depth 1 is finished");
  await app.button("Previous layer").click();
  await expect(app.status).toContainText("Depth 0 is finished");
  await app.field("Search step").fill("5");
  await expect(app.status).toContainText("no shorter route exists");
  await app.button("Play").click();
  await page.clock.runFor(500);
  await expect(app.square("b3")).toHaveAccessibleName(/on the route/);
  await page.clock.runFor(500);
  await expect(app.status).toContainText("route 1: 2 moves from a1 to d4");
});

test("a search with no route ends on an empty queue, by keyboard", async ({ app }) => {
  await app.open("from=a1&to=b2&size=3x3&tab=search");
  await app.square("a1").focus();
  await app.press(". . . . . . . . .");
  await expect(app.status).toContainText("The queue is empty after 8 squares. No route");
  await expect(app.page.getByText("empty", { exact: true })).toBeVisible();
});

test("a long queue is shown through a window", async ({ app }) => {
  await app.open("from=af32&to=bl64&size=64x64&tab=search");
  await app.field("Search step").fill("2000");
  await expect(app.list("Queue")).toHaveCount(33);
  await expect(app.list("Queue").nth(16)).toHaveText(/\d+ more/);
});

test("before Play there is only the way to begin, and the comparison comes at the end", async ({ app, page }) => {
  await app.open();
  await app.explore();
  await expect(app.status).toContainText("Breadth-first search from a1 to h8");
  const panel = page.getByRole("tabpanel");
  for (const role of ["list", "table"]) await expect(panel.getByRole(role)).toHaveCount(0);
  await expect(panel.getByRole("combobox")).toHaveCount(1);
  await app.button("Jump to end").click();
  await expect(app.status).toContainText("6 moves from a1 to h8");
  await expect(page.getByRole("table").getByRole("row", { name: /^A\*/ }).getByRole("cell")).toHaveText(["6", "17", "6"]);
  await expect(page.getByText("Breadth-first is sure of its route after 63 squares.")).toBeVisible();
});

test("a layer has one tint, and the parents are a table", async ({ app, page }) => {
  await app.open("from=a1&to=a2&size=4x4&step=3");
  const colour = async (name) => {
    const [x, y] = [name.charCodeAt(0) - 96.5, 4.5 - Number(name[1])].map((squares) => squares * 100);
    const tints = page.locator("[data-layer=tints] path");
    const tint = await tints.evaluateAll((paths, point) => paths.find((path) => path.isPointInFill(point))?.getAttribute("fill"), { x, y });
    return tint ?? app.square(name).evaluate((square) => getComputedStyle(square).backgroundColor);
  };
  expect(await colour("b3")).toMatch(/^rgb\(/);
  expect(await colour("b3")).toBe(await colour("c2"));
  expect(new Set(await Promise.all(["b3", "d4", "b1", "b2"].map(colour))).size).toBe(4);
  await expect(app.list("Counts").first()).toBeInViewport();
  await page.getByText("Table of parents").click();
  await expect(page.getByRole("table", { name: "Parents" }).getByRole("row")).toHaveText(["Squareb3c2d4d2c1a3b4", "Parenta1a1b3b3b3c2c2"]);
});

test("a clicker steps straight after two clicks, or a choice from the list", async ({ app }) => {
  await app.open("tab=search");
  await app.pick("c3 g7");
  await app.press("ArrowRight ArrowDown PageDown ArrowUp");
  await app.expectLink("from=c3&to=g7&tab=search&step=2");

  await app.field("Algorithm").focus();
  await app.field("Algorithm").selectOption("A short, plain search");
  await app.press("ArrowDown ArrowRight");
  await app.expectLink("from=a1&to=a2&size=4x4&tab=search&step=2");

  // Someone who chooses by keyboard keeps Up and Down for that.
  await app.field("Algorithm").focus();
  await app.press("ArrowDown ArrowDown ArrowRight");
  await expect(app.field("Algorithm")).toHaveValue("Two fronts meet");
  await expect(app.field("Search step")).toHaveValue("1");
});

test("on a projector the sentence is half as large again", async ({ app, page }) => {
  await app.open("tab=search");
  const size = () => app.status.evaluate((status) => parseFloat(getComputedStyle(status).fontSize));
  const onLaptop = await size();
  await page.setViewportSize({ width: 1920, height: 1080 });
  expect(await size()).toBeGreaterThanOrEqual(onLaptop * 1.5);
});

test("each search shows its own frontier, and the address follows", async ({ app }) => {
  await app.open("from=a1&to=h8&tab=search");
  for (const [algorithm, list, chips] of [
    ["dfs", "Stack", ["c5 2", "b3 1", "a1 0"]],
    ["bidirectional", "Queue from the target", ["g6 1′", "f7 1′"]],
    ["astar", "Priority queue", [/2\+4/, /2\+4/, /2\+4/, /2\+4/, /2\+4/, "c2 1+5"]],
  ]) {
    await app.field("Algorithm").selectOption(algorithm);
    await app.field("Search step").fill("2");
    await expect(app.list(list)).toHaveText(chips);
    await app.expectLink(`from=a1&to=h8&tab=search&algo=${algorithm}&step=2`);
  }
});

test("with no target, the pseudocode does not end on there being no route", async ({ app }) => {
  await app.open("from=a1&algo=bfs&step=999");
  await expect(app.list("Pseudocode").last()).toHaveText("all that can be reached is seen");
  await app.field("Algorithm").selectOption("astar");
  await expect(app.status).toContainText("Now pick its target");
});

test("the tree shows the same step, and a download is of what is shown", async ({ app, page }) => {
  const downloaded = async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), app.share("Download SVG")]);
    return readFile(await download.path(), "utf8");
  };
  await app.open("from=a1&to=h8&algo=astar&step=1");
  expect((await downloaded()).match(/>\d\+\d</g)).toEqual([">0+6<", ">1+5<", ">1+5<"]);
  await app.button("Tree").click();
  await expect(page.getByRole("img", { name: /Search tree/ }).locator("rect + text")).toHaveText(["a1", "b3", "c2"]);
  expect(await downloaded()).toMatch(/id="tree".*>c2<[^]*step 1 of 13/);
  await app.open("from=a1&size=20x20&tree=1");
  await expect(page.getByText("too large to draw as a tree")).toBeVisible();
});

test("a stray tap tells of its square, and keeps the step", async ({ app }) => {
  await app.open("from=a1&to=h8&tab=search&step=2");
  await app.pick("d4");
  await expect(app.status).toContainText("d4: queued, depth 2, parent b3");
  await expect(app.field("Search step")).toHaveValue("2");
});

test("the tour shows each candidate's onward moves, and can be closed", async ({ app }) => {
  await app.open("from=a1&algo=tour&step=1");
  await expect(app.list("Candidates")).toHaveText(["c1 3", "a5 3", "d2 5", "c5 7", "d4 7"]);
  await expect(app.square("c1")).toHaveAccessibleName("c1, next, 3 onward moves");
  await app.field("Closed").check();
  await app.button("Jump to end").click();
  await expect(app.status).toContainText("A closed tour");
});

test("a tour is played in Practice, with word of a dead end", async ({ app }) => {
  await app.open("from=b3&tab=practice");
  await app.button("Play a tour").click();
  await app.pick("d4 c2 a1");
  await expect(app.status).toContainText("Dead end on a1");
  for (let hop = 0; hop < 3; hop++) await app.button("Undo").click();
  await app.button("Hint").click();
  await expect(app.status).toContainText("Hint: hop to a1");
});

test("the snippet in the docs shows only the board, the narration and the controls", async ({ app, page }) => {
  const [snippet] = /<iframe[^]*?<\/iframe>/.exec(await readFile("../../docs/learning.md", "utf8"));
  await page.setContent(snippet.replace(/src="[^#]*/, `src="${app.url}`));
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Step forward" }).click();
  await expect(frame.getByRole("status")).toContainText("g + h is the least");
  await expect(frame.getByRole("button")).toHaveCount(7);
  for (const role of ["grid", "slider"]) await expect(frame.getByRole(role)).toBeInViewport({ ratio: 0.99 });
  await expect(frame.getByRole("tab")).toHaveCount(0);
});
