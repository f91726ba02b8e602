// Watching one call of a program, line by line.
import { readFile } from "node:fs/promises";
import { violations } from "./axe.js";
import { skipCheckersLongWaits } from "./checker-clock.js";
import { App, PHONE, expect, test } from "./fixtures.js";
import { RIGHT as INTERPRETED, changed } from "./samples.js";

const BOX = "Your program or its output";
const PATIENT = { timeout: 90_000 };
const RIGHT = await readFile(new URL("../programs/knight.js", import.meta.url), "utf8");
const stuck = (name) => readFile(new URL(`../cases/stuck/${name}`, import.meta.url), "utf8");

const currentLine = (page) => page.locator("[data-line][aria-current]");
const expectLine = (page, line) => expect(currentLine(page)).toHaveAttribute("data-line", String(line));
const row = (page, name) => page.locator(`[data-name="${name}"]`);

async function watch(app, source, ending, fragment = "tab=check") {
  await app.open(fragment);
  await app.field(BOX).fill(source);
  await app.button("Watch").click();
  await expect(app.status).toContainText(ending, PATIENT);
}

test("the program's own example is stepped by line, by change, by number and by square", async ({ app, page }) => {
  await watch(app, RIGHT, "Right: knightMoves([0, 0], [3, 3]) gives a shortest route, of 2 moves.");
  await expectLine(page, 21);
  await app.button("Next line").click();
  await expectLine(page, 5);
  await app.press("PageDown ArrowRight ArrowRight ArrowLeft");
  await expectLine(page, 7);
  await expect(app.square("a1")).toHaveAccessibleName(/^a1, .*in queue/);
  await app.button("Next change").click();
  await expectLine(page, 9);
  await expect(row(page, "queue").locator("del")).toHaveText("[0,0]");

  await app.button("Line 15").click();
  await app.button("Next line").click();
  await expect(app.list("queue")).toHaveText(["[1,2]"]);
  await app.pick("d4");
  await expect(app.square("d4")).toHaveAccessibleName("d4, target, in next");
  await app.button("Previous line").click();
  await expect(app.square("d4")).toHaveAccessibleName("d4, target");

  await expect(page.getByRole("log")).not.toContainText("[ 1, 2 ]");
  await app.button("Jump to end").click();
  await expect(page.getByRole("log")).toContainText(/0, ?0.*1, ?2.*3, ?3/s);
  await expect(app.arrows()).toHaveCount(2);
});

test("three variables are drawn at first, each in its own shape, and any can be turned on or off", async ({ app, page }) => {
  await watch(app, RIGHT, "Right");
  await app.pick("d4");
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(3);
  await app.field("start").check();
  const shapes = await page.getByRole("tabpanel").locator(".marker-key").evaluateAll((keys) => keys.map((key) => key.ariaLabel));
  expect(new Set(shapes).size).toBe(4);
  await app.field("seen").uncheck();
  await expect(app.square("a1")).toHaveAccessibleName("a1, white knight, start, in start");
});

test("From and To choose the call, and Play steps it on the timer", async ({ app, page }) => {
  await app.openPaused("from=b1&to=e6&tab=check");
  await app.field(BOX).fill(RIGHT);
  await app.button("Watch").click();
  await expect(app.status).toContainText("knightMoves([1, 0], [4, 5]) gives");
  await app.enter("To", "h8");
  await expect(app.status).toContainText("knightMoves([1, 0], [7, 7]) gives a shortest route");
  await app.button("Play").click();
  await page.clock.runFor(100);
  await expectLine(page, 5);
  await app.showTab("Route");
  await app.showTab("Test");
  await expect(app.button("Play")).toBeVisible();
  await expectLine(page, 5);
});

for (const [file, ending, finding] of [
  ["compares-lists/k.js", "endless loop, at lines 7 to 15", /queues the same square.*line grew to/s],
  ["passes-the-target/k.js", "It gave no route", /was taken from line at line 9/],
  ["overwrites-parents/k.py", "endless loop, at lines 18 to 20", /That circle was closed at line 15.*The first 5,000 are here/s],
  ["gives-its-visits/k.rb", "Illegal at hop 2", /gives the squares that it visited/],
]) {
  test(`${file} ends on what is wrong`, async ({ app, page }) => {
    await watch(app, await stuck(file), ending);
    await expect(page.getByRole("tabpanel")).toContainText(finding);
    await expect(app.field("line")).toBeChecked();
  });
}

test("a program with no search is run from the top, and that is no error", async ({ app, page }) => {
  await watch(app, await stuck("half-written/k.js"), "run from the top");
  await expect(app.alert).toHaveCount(0);
  await app.button("Line 5").click();
  await expect(app.list("found").filter({ hasText: "off" })).toHaveCount(6);
  await expect(app.square("b3")).toHaveAccessibleName("b3, in found");
  await app.button("Jump to end").click();
  await expect(page.getByRole("log")).toContainText("so far");

  await app.field(BOX).fill('const isHop = ([a, b], [c, d]) => Math.abs((a - c) * (b - d)) === 2;\nconsole.log("hop:", isHop([0, 0], [1, 2]));');
  await app.button("Watch").click();
  await expect(app.status).toContainText("run from the top", PATIENT);
  await app.button("Jump to end").click();
  await expect(page.getByRole("log")).toHaveText("hop: true");
});

test("a failing call of a report is watched to its error, through several files, and then mended", async ({ app, page }) => {
  const files = {
    "main.js": 'import { knightMoves } from "./search.js";\nconsole.log(knightMoves([0, 0], [3, 3]));',
    "search.js": changed(RIGHT, "function", "export function", "return route;", "return route.no.such;").replace(/console.log.*/, ""),
  };
  await app.open("tab=check");
  await app.field("Files").setInputFiles(Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/javascript", buffer: Buffer.from(text) })));
  await app.button("Run").click();
  await expect(app.status).toContainText("0 of 4,096", PATIENT);
  await expect(page.getByRole("img", { name: "Failures by start" })).toHaveCount(0);
  await app.button("Watch this call").click();
  await expect(app.status).toContainText(/crashed: TypeError.*line 10 of search.js/, PATIENT);
  await expect(app.field(BOX)).toHaveValue(files["main.js"]);
  await app.button("Jump to end").click();
  await expect(app.field(BOX)).toHaveValue(files["search.js"]);
  await expectLine(page, 10);
  await app.button("Back to the report").click();
  await expect(app.status).toContainText("0 of 4,096");

  await app.button("Watch this call").click();
  await app.button("Jump to end").click();
  await app.field(BOX).fill(files["search.js"].replace(".no.such", ""));
  await expect(currentLine(page)).toHaveCount(0);
  await app.button("Watch").click();
  await expect(app.status).toContainText("Right", PATIENT);
});

test("recursion shows its depth, and a loop that stands still is named at its line", async ({ app, page, host }) => {
  skipCheckersLongWaits(host);
  await watch(app, "function down(left) {\n  if (left > 0) return down(left - 1);\n  while (left === 0) console.assert(true);\n}\ndown(4);", "endless loop, at line 3");
  await expect(page.getByText("left never changed")).toBeVisible();
  await app.button("Jump to end").click();
  await expect(page.getByText("in down, 5 calls deep")).toBeVisible();
});

const NOSY = {
  JavaScript: `"use strict"
let touched = 0, said = []
class Spy { #secret = [[1, 2]]; get x() { return ++touched } toString() { return ++touched } peek() { return this.#secret.length } }
const spy = new Spy(), ring = { get y() { return ++touched } }, huge = Array.from({ length: 200000 }, () => [1, 2])
const watched = new Proxy(new Map(), { get: () => ++touched, ownKeys: () => [String(++touched)] })
ring.parent = ring
function* count() { for (let n = 0; n < 3; n++) if (n === 1) continue; else yield n }
outer: for (const n of count()) do { said.push(n); continue outer } while (true)
switch (spy.peek()) { case 1: said.push("one"); default: said.push((() => ({ a: 7 }))().a) }
;[said.length].forEach(function (n) { said.push(this === undefined, n) })
console.log("touched", touched, said.join())`,
  Python: `touched = []
class Spy:
    @property
    def x(self): touched.append(1)
    def __repr__(self): return str(touched.append(1))
    def __getattr__(self, name): touched.append(1)
    def __eq__(self, other): touched.append(1)
    def peek(self): return 0
spy, ring, huge = Spy(), [], [(1, 2)] * 200000
ring.append(ring)
numbers = (n for n in (spy.peek(), 2))
said = [*numbers, "one", 7, "true", 4]
print("touched", len(touched), ",".join(map(str, said)))`,
  Ruby: `$touched = 0
class Spy
  def initialize = @square = [1, 2]
  def inspect = ($touched += 1).to_s
  def to_s = inspect
  def ==(_other) = inspect
  def method_missing(*) = inspect
end
spy, ring, huge = [Spy.new], [], [[1, 2]] * 200_000
ring << ring
said = Queue.new([0, 2, "one", 7, true, 4])
puts "touched #{$touched} #{Array.new(6) { said.pop }.join(',')}"`,
};

for (const [language, source] of Object.entries(NOSY)) {
  test(`watching ${language} changes nothing that it does, and runs none of its getters`, async ({ app, page }) => {
    await watch(app, source, "run from the top");
    await app.button("Jump to end").click();
    await expect(page.getByRole("log")).toHaveText("touched 0 0,2,one,7,true,4");
    await expect(row(page, "ring")).toContainText("…");
  });
}

for (const [language, source] of Object.entries(INTERPRETED)) {
  test(`a search in ${language} has its list drawn in order`, async ({ app }) => {
    await watch(app, source, "Right", "from=a1&to=h8&tab=check");
    await app.field("square").uncheck();
    await app.pick("c5");
    await app.button("Next change").click();
    await expect(app.list("queue")).toHaveText(["[0,0]", "[1,2]", "[2,1]", "[2,4]"]);
  });
}

test("a loop that begins after the recording has run out is not blamed on the search before it", async ({ app, page }) => {
  const forgetful = changed(RIGHT, " && !seen.has(String(next))", "", "return route;", "for (const trail = []; ; ) {\ntrail.push(x);\n}", "[3, 3]", "[7, 6]");
  await watch(app, forgetful, "endless loop, at lines 10 to 11");
  await expect(page.getByText(/As it went round, trail grew to [\d,]+ items\./)).toBeVisible();
  await expect(page.getByText("queues the same square")).toHaveCount(0);
});

test("recursion without end has its true depth, and its error", async ({ app, page }) => {
  await watch(app, "def go(a, b):\n    return go((a[1], a[0]), b)\n\ngo((0, 1), (3, 3))", "endless loop, at line 2");
  await expect(page.getByText("It was ended by RecursionError")).toBeVisible();
  await expect(page.getByText("never changed")).toHaveCount(0);
  await app.button("Jump to end").click();
  await expect(page.getByText(/in go, \d{3} calls deep/)).toBeVisible();
});

test("a call that is too long to trace is finished without the tracer, and is no endless loop", async ({ app, page }) => {
  await watch(app, "let sum = 0;\nfor (let n = 0; n < 400_000_000; n++) {\n  sum ^= n;\n}\nconsole.log('sum', sum);", "run from the top");
  await expect(page.getByText("The first 5,000 are here")).toBeVisible();
  await app.button("Jump to end").click();
  await expect(page.getByRole("log")).toHaveText("sum 0");
});

test("a syntax error is told at its line, and Stop keeps the lines so far", async ({ app, page }) => {
  await watch(app, RIGHT.replace("route.at(-1);", "route.at(-1));"), "No verdict");
  await expect(app.alert).toContainText(/SyntaxError.*line 9/);
  await app.field(BOX).fill("function go() {\n  for (let n = 0; ; n++) n += 1;\n}\ngo();");
  await app.button("Watch").click();
  await currentLine(page).waitFor();
  await app.button("Stop").click();
  await expect(app.status).toHaveText("Stopped. These are its lines so far.");
  await app.button("Next line").click();
  await expectLine(page, 2);
});

test("the editor indents, lets the keyboard go, and keeps its height", async ({ app, page }) => {
  await app.open("tab=route");
  const title = await page.getByRole("heading", { level: 1 }).boundingBox();
  await app.showTab("Test");
  expect(await page.getByRole("heading", { level: 1 }).boundingBox()).toEqual(title);
  await app.field(BOX).click();
  await page.keyboard.type("function go() { // é😀\nif (a) {\nb;\n}\n");
  await app.press("Tab");
  const typed = "function go() { // é😀\nif (a) {\n  b;\n}\n  ";
  await expect(app.field(BOX)).toHaveValue(typed);
  await app.press("Escape Tab");
  await expect(app.field(BOX)).not.toBeFocused();
  await app.press("Shift+Tab Tab");
  await expect(app.field(BOX)).not.toBeFocused();
  await expect(app.field(BOX)).toHaveValue(typed);

  await app.field(BOX).fill(RIGHT);
  const { height } = await page.locator(".scroller").boundingBox();
  await app.button("Watch").click();
  await app.grid.waitFor();
  expect((await page.locator(".scroller").boundingBox()).height).toBe(height);
  await app.field(BOX).press("Control+Home");
  await app.press("ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown Control+Enter");
  await expect(currentLine(page)).not.toHaveAttribute("data-line", "21");
  await expect(app.field(BOX)).toHaveValue(RIGHT);
});

test("a program is coloured where it is typed, however its lines wrap", async ({ app, page }) => {
  await app.open("tab=check");
  await app.field(BOX).fill(`${RIGHT}// ${"a long\tremark, ".repeat(40)}\n`.repeat(3));
  await expect(page.locator(".keyword").first()).toHaveAttribute("data-text", "const");
  await expect(page.locator(".comment").first()).toBeVisible();
  const textHeight = await app.field(BOX).evaluate((field) => Object.assign(field, { style: "height: 0; padding-block: 0" }).scrollHeight);
  const [first, last] = [await page.locator(".line").first().boundingBox(), await page.locator(".line").last().boundingBox()];
  expect(last.y + last.height - first.y).toBeCloseTo(textHeight, -1);
});

test("the program is there in a new tab, and a full storage is reported", async ({ app, page, context, host }) => {
  await app.open("tab=check");
  await app.field(BOX).fill(RIGHT);
  await expect(app.status).toContainText("Press Run");
  const other = new App(await context.newPage(), host.url);
  await other.open("tab=check");
  await expect(other.field(BOX)).toHaveValue(RIGHT);

  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await app.field(BOX).fill(`${RIGHT}// One more line, for which there is no room.`);
  await expect(app.alert).toContainText("storage is full");
});

test("passing every pair is praised, ridden, and has a line for a README", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open("tab=check");
  await app.run(RIGHT);
  await expect(page.getByRole("heading", { name: "Well done!" })).toBeVisible(PATIENT);
  await app.expectKnightOn("h8");
  await expect(app.arrows()).toHaveCount(6);
  await app.button("Copy for your README").click();
  await expect.poll(app.clipboard).toContain(`4,096 pairs of squares, as tested by [Knight's Travails](${app.url}#tab=check)`);
  await app.openMenu("Share");
  await expect(app.button("Copy link")).toBeVisible();
  await expect(app.button("Copy as PGN")).toHaveCount(0);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in a watch, in ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await watch(app, await stuck("compares-lists/k.js"), "endless loop");
    await app.button("Show that moment").click();
    expect(await violations(page)).toEqual([]);
  });
}

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("the line, the board, the verdict and Next line are in view together", async ({ app, page }) => {
    await watch(app, RIGHT, "Right");
    for (let step = 0; step < 12; step++) {
      for (const part of [currentLine(page), app.grid, app.status, app.button("Next line")]) await expect(part).toBeInViewport({ ratio: 0.99 });
      await app.button("Next line").tap();
    }
  });
});
