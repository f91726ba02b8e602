// Running a whole program in the Test tab.
import { readFile, readdir } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { makeEachCallSeemSlow, skipCheckersLongWaits } from "./checker-clock.js";
import { App, expect, test } from "./fixtures.js";
import { startHost } from "./host.js";

const BOX = "Your program or its output";
const program = (name) => readFile(new URL(`../programs/${name}`, import.meta.url), "utf8");
const RIGHT = await program("knight.js");
const PATIENT = { timeout: 60_000 };

test("a program runs only on Run, and a right one passes every pair", async ({ app, page }) => {
  await app.open("tab=check");
  await app.field(BOX).fill(RIGHT);
  await expect(app.status).toContainText("Press Run");
  await page.reload();
  await expect(app.status).toContainText("Press Run");
  expect(page.workers().filter((worker) => worker.url().startsWith("data:"))).toEqual([]);
  await app.button("Run").click();
  await expect(app.status).toHaveText("Right: it passes 4,096 of 4,096 pairs.", PATIENT);
  await expect(page.getByText("Called as knightMoves([x1, y1], [x2, y2]), with squares counted from 0")).toBeVisible();
});

test("a bug is named, with its smallest call drawn beside a shortest route, and a map", async ({ app, page }) => {
  await app.open("size=12x12&tab=check");
  await app.run(RIGHT.replace("[-2, 1], ", ""));
  await expect(app.status).toContainText("It never moves (-2,+1).", PATIENT);
  await expect(page.getByText("The smallest failing call: knightMoves([2, 0], [0, 1])")).toBeVisible();
  await expect(page.getByRole("gridcell")).toHaveCount(64);
  await expect(app.arrows("comparison")).toHaveCount(1);
  await expect(page.getByRole("img", { name: "Failures by start" })).toBeVisible();
});

test("several files are one program, and an error names its file and line", async ({ app, page }) => {
  const [, jumps, ...rest] = RIGHT.split("\n");
  const files = { "main.js": `import { JUMPS } from "./jumps.js";\n${rest.join("\n").replace("return route;", "return route.no.such;")}`, "jumps.js": `export ${jumps}` };
  await app.open("tab=check");
  await app.field("Files").setInputFiles(Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/javascript", buffer: Buffer.from(text) })));
  await app.button("Run").click();
  await expect(page.getByText("(at line 9 of main.js)")).toBeVisible(PATIENT);
  await expect(page.locator("[data-error-line]")).toHaveAttribute("data-error-line", "9");
  await app.button("jumps.js").click();
  await expect(app.field(BOX)).toHaveValue(files["jumps.js"]);
  await expect(page.locator("[data-error-line]")).toHaveCount(0);
  await app.button("Clear").click();
  await app.run(RIGHT.replace("route.at(-1);", "route.at(-1));"));
  await expect(app.alert).toContainText(/SyntaxError.*\(at line 9\)/);
});

test("a double click on Run does not press Stop", async ({ app }) => {
  await app.open("tab=check");
  await app.field(BOX).fill(RIGHT);
  await app.button("Run").dblclick();
  await expect(app.status).toContainText("4,096 of 4,096 pairs", PATIENT);
});

test("an endless loop can be stopped, and otherwise ends the run with the reason", async ({ app, page, host }) => {
  skipCheckersLongWaits(host);
  const source = RIGHT.replace("const queue", "while (String(start) === String(end));\nconst queue");
  await app.open("tab=check");
  await app.run(source);
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^[1-9]/, PATIENT);
  await app.button("Stop").click();
  await expect(app.status).toContainText(/^Stopped\./);
  await app.button("Run").click();
  await expect(app.status).toContainText("when the start is the target", PATIENT);
  await expect(app.field(BOX)).toHaveValue(source);
});

test("with no route from anything, it asks, and a call settles it", async ({ app, page, host }) => {
  skipCheckersLongWaits(host);
  await app.open("tab=check");
  await app.run(RIGHT.replace("knightMoves(start, end)", "go({ start, end })").replace(/console.log.*/, ""));
  await expect(app.alert).toContainText("Give the call", PATIENT);
  await expect(page.getByText("It defines go.")).toBeVisible();
  await app.enter("Call", "go({ start: {from}, end: {to} })");
  await app.button("Run").click();
  await expect(app.status).toContainText("Right", PATIENT);
  await app.run("function go(a, b) { while (Array.isArray(a)); }");
  await expect(app.status).toContainText("endless loop", PATIENT);
});

test("the sample programs get the same verdicts as on the command line", async ({ app, page }) => {
  // One of them prints its whole queue at each step, for every pair.
  test.slow();
  const folder = new URL("../cases/programs/", import.meta.url);
  const cases = (await readFile(new URL("cases.jsonl", folder), "utf8")).trim().split("\n").map((line) => JSON.parse(line));
  await app.open("tab=check");
  for (const { folder: name, args, right } of cases.filter(({ args }) => /\.m?js$/.test(args[0]))) {
    const files = await readdir(new URL(name, folder));
    if (await app.button("Clear").isVisible()) await app.button("Clear").click();
    await app.field("Files").setInputFiles(files.map((file) => fileURLToPath(new URL(`${name}/${file}`, folder))));
    await expect(app.status).toContainText("Press Run");
    if (args[2]) await page.getByText("Options").click().then(() => app.enter("Call", args[2]));
    await app.button("Run").click();
    await expect(app.status, name).toContainText(right === "pass" ? /^Right/ : /\. It passes/, { timeout: 240_000 });
  }
  await expect(page.getByText("That call is from its own example.")).toBeVisible();
});

const VERDICTS = new URL("../cases/verdicts/", import.meta.url);

for (const line of (await readFile(new URL("cases.jsonl", VERDICTS), "utf8")).trim().split("\n")) {
  const { folder, args, right, may_ask: asks } = JSON.parse(line);
  // It waits in a way that only Node.js has.
  if (folder === "slow-on-every-pair") continue;
  test(`the folder ${folder} gets the same verdict as on the command line`, async ({ app, page }) => {
    await app.open("tab=check");
    await app.field("Folder").setInputFiles(fileURLToPath(new URL(folder, VERDICTS)));
    await expect(app.status).toContainText("Press Run");
    if (args[2]) await page.getByText("Options").click().then(() => app.enter("Call", args[2]));
    await app.button("Run").click();
    const verdict = right === "pass" ? "Right: it passes 4,096 of 4,096 pairs." : /It passes [\d,]+ of/;
    await expect(app.status).toContainText(asks ? "No verdict" : verdict, PATIENT);
    await expect(page.getByText("It was started from")).toBeVisible();
    if (folder.startsWith("slow")) await expect(page.getByText("The program is slow")).toBeVisible();
    if (folder === "long-line-in-the-entry") await expect(page.getByText("Left out: old.js (a draft).")).toBeVisible();
  });
}

test("a program that is slow on every pair gets an estimate, and passes", async ({ app, page, host }) => {
  makeEachCallSeemSlow(host);
  await app.open("tab=check");
  await app.run(RIGHT.replace("const queue", "for (const until = Date.now() + 1; Date.now() < until; );\nconst queue"));
  await page.waitForFunction(() => /of 4,096, with about \d+ \w+ to go/.test(document.body.textContent));
  await expect(app.status).toHaveText("Right: it passes 4,096 of 4,096 pairs.", PATIENT);
  await expect(page.getByText("The program is slow")).toBeVisible();
});

test("a long program is run, and one that the browser refuses is not blamed", async ({ app, page }) => {
  const table = `const table = [${"[1, 2], ".repeat(110_000)}]; // Zoë's`;
  const open = (files) => app.field("Files").setInputFiles(Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/javascript", buffer: Buffer.from(text) })));
  await app.open("tab=check");
  await open({ "main.js": `${table}\n${RIGHT}` });
  await app.button("Run").click();
  await expect(app.status).toHaveText("Right: it passes 4,096 of 4,096 pairs.", PATIENT);

  await open({ "main.js": `require("./more.js");\n${table}\n${RIGHT}`, "more.js": table });
  await app.button("more.js").waitFor();
  await app.button("Run").click();
  await expect(app.alert).toContainText("This browser could not run JavaScript", PATIENT);
  await expect(page.getByText("knights-travails test main.js")).toBeVisible();
});

test("an error that only the browser's own parser finds has its line", async ({ app }) => {
  await app.open("tab=check");
  await app.run(RIGHT.replace("const route", "let route;\nconst route"));
  await expect(app.alert).toContainText(/SyntaxError.*\(at line 9\)/, PATIENT);
});

test("a whole new program takes the place of an open folder, until that is undone", async ({ app, page }) => {
  await app.open("tab=check");
  await app.field("Folder").setInputFiles(fileURLToPath(new URL("package-of-modules", VERDICTS)));
  const files = page.getByRole("button", { name: /^package-of-modules\// });
  await expect(files).toHaveCount(4);
  await app.field(BOX).fill(RIGHT);
  await expect(files).toHaveCount(0);
  await expect(app.field("Language")).toHaveValue("JavaScript");
  await app.button("Run").click();
  await expect(app.status).toContainText("Right", PATIENT);
  await app.button("Undo paste").click();
  await expect(files).toHaveCount(4);
});

test("a verdict on one of Learn's boards says so, and one button leaves that board", async ({ app }) => {
  await app.open("tab=search");
  await app.field("Algorithm").selectOption({ label: "Depth-first backtracks" });
  await app.showTab("Test");
  await app.field(BOX).fill("[0,0] [1,2] [3,3]");
  await expect(app.status).toContainText("That is on the 5x5 board with 3 walls.");
  await app.button("Use the empty 8x8 board").dblclick();
  await expect(app.status).toHaveText("Shortest: [0,0] to [3,3] in 2 moves, one of 2 shortest routes.");
});

test("the checker is fetched only for Test, and can be fetched again", async ({ page, host }) => {
  const app = new App(page, host.url);
  await app.open("from=a1&to=h8");
  expect(host.sent.filter(({ name }) => name.includes("checker"))).toEqual([]);
  for (const missing of [/checker-loader/, /checker_bg/]) {
    host.missing = missing;
    await app.showTab("Test");
    await app.field(BOX).fill("a1 b3");
    await expect(app.alert).toContainText("could not be fetched");
    await app.showTab("Route");
  }
  await app.showTab("Test");
  await expect(app.alert).toBeVisible();
  host.missing = /^$/;
  await app.button("Try again").click();
  await expect(app.status).toContainText("Shortest");
});

test("a program cannot reach the page, its storage or another host", async ({ page, host }) => {
  const [app, other] = [new App(page, host.url), await startHost()];
  await app.open("tab=check");
  await app.run(`const attempts = [() => document.title, () => localStorage.length, () => indexedDB.open("x"), () => caches.keys(), () => fetch("${other.url}"), () => eval("1")];
const tried = Promise.allSettled(attempts.map(async (attempt) => attempt()));
async function knightMoves() {
  throw new Error((await tried).map(({ status }) => status).join());
}`);
  await expect(page.getByText(`Error: ${Array(6).fill("rejected")}`)).toBeVisible(PATIENT);
  other.stop();
  expect(other.sent).toEqual([]);
});

test("a program that eats memory is stopped, and a page that went down says so", async ({ page, host, context }) => {
  const app = new App(page, host.url);
  await app.open("tab=check");
  await app.run(RIGHT.replace("const queue", "for (const all = []; `${start}${end}` === '3,45,6'; ) all.push({ copy: Array(1e5).fill(0) });\nconst queue"));
  await expect(app.status).toContainText("endless loop, at line 6. It passes 4,095 of 4,096 pairs.", PATIENT);
  await expect(page.getByText("It ran out of memory")).toBeVisible();

  // A reload in a run is no crash.
  await app.run("function knightMoves(a, b) { while (true); }");
  await app.button("Stop").waitFor();
  await page.reload();
  await expect(app.status).toContainText("Press Run");

  // Playwright cannot go on with a page that has crashed, so its storage is handed to another.
  await app.button("Run").click();
  await app.button("Stop").waitFor();
  const stored = await page.evaluate(() => ({ ...sessionStorage }));
  const next = new App(await context.newPage(), host.url);
  await next.page.addInitScript((stored) => Object.assign(sessionStorage, stored), stored);
  await next.open("tab=check");
  await expect(next.alert).toContainText("went down while your program was running");
});
