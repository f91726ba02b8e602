// Running a whole program in the Test tab.
import { execFileSync } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { App, expect, test } from "./fixtures.js";
import { startHost } from "./host.js";

const BOX = "Your program or its output";
const program = (name) => readFile(new URL(`../programs/${name}`, import.meta.url), "utf8");
const RIGHT = await program("knight.js");
const PATIENT = { timeout: 60_000 };

async function run(app, source) {
  await app.field(BOX).fill(source);
  await app.button("Run").click();
}

test("a program runs only on Run, and a right one passes every pair", async ({ app, page }) => {
  await app.open("tab=check");
  await app.field(BOX).fill(RIGHT);
  await expect(app.status).toContainText("Press Run");
  await page.reload();
  await expect(app.status).toContainText("Press Run");
  expect(page.workers()).toEqual([]);
  await app.button("Run").click();
  await expect(app.status).toHaveText("4,096 of 4,096 pairs", PATIENT);
  await expect(page.getByText("Called as knightMoves([x1, y1], [x2, y2]), with squares counted from 0")).toBeVisible();
});

test("a bug is named, with its smallest call drawn beside a shortest route, and a map", async ({ app, page }) => {
  await app.open("size=12x12&tab=check");
  await run(app, RIGHT.replace("[-2, 1], ", ""));
  await expect(app.status).toContainText("It never moves (-2,+1).", PATIENT);
  await expect(page.getByText("The smallest failing call, knightMoves([2, 0], [0, 1])")).toBeVisible();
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
  await run(app, RIGHT.replace("route.at(-1);", "route.at(-1));"));
  await expect(app.alert).toContainText(/SyntaxError.*\(at line 9\)/);
});

test("an endless loop can be stopped, and otherwise ends the run with the reason", async ({ app, page }) => {
  const source = RIGHT.replace("const queue", "while (String(start) === String(end));\nconst queue");
  await app.open("tab=check");
  await run(app, source);
  await expect(page.getByRole("progressbar")).not.toHaveAttribute("value", "0", PATIENT);
  await app.button("Stop").click();
  await expect(page.getByText("The run was stopped")).toBeVisible();
  await app.button("Run").click();
  await expect(app.status).toContainText("when the start is the target", PATIENT);
  await expect(app.field(BOX)).toHaveValue(source);
});

test("a program cannot reach the page, its storage or another host", async ({ page, host }) => {
  const [app, other] = [new App(page, host.url), await startHost()];
  await app.open("tab=check");
  await run(app, `const attempts = [() => document.title, () => localStorage.length, () => indexedDB.open("x"), () => caches.keys(), () => fetch("${other.url}"), () => eval("1")];
const tried = Promise.allSettled(attempts.map(async (attempt) => attempt()));
async function knightMoves() {
  throw new Error((await tried).map(({ status }) => status).join());
}`);
  await expect(page.getByText(`Error: ${Array(6).fill("rejected")}`)).toBeVisible(PATIENT);
  other.stop();
  expect(other.sent).toEqual([]);
});

for (const [name, interpreter, jump] of [["knight.py", "python3", "(-2, 1), "], ["knight.rb", "ruby", "[-2, 1], "]]) {
  test(`the driver for ${name} prints what gives the same report`, async ({ app, context }, { outputDir }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const source = (await program(name)).replace(jump, "");
    await app.open("tab=check");
    await app.field(BOX).fill(source);
    await app.button("Copy the driver").click();
    await expect.poll(app.clipboard).toContain("@knight");
    await mkdir(outputDir, { recursive: true });
    await writeFile(`${outputDir}/${name}`, `${source}\n${await app.clipboard()}`);
    const output = execFileSync(interpreter, [`${outputDir}/${name}`], { encoding: "utf8" });
    await app.field(BOX).evaluate((box, text) => Object.assign(box, { value: text }).dispatchEvent(new Event("input", { bubbles: true })), output);
    await expect(app.status).toContainText(/^It never moves \(-2,\+1\)\. It passes [\d,]+ of 4,096 pairs/, PATIENT);
  });
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a program runs offline", async ({ app, page, host }) => {
    await app.open("tab=check");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.stop();
    await run(app, RIGHT);
    await expect(app.status).toHaveText("4,096 of 4,096 pairs", PATIENT);
  });
});
