// Ruby and Python in the Test tab.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { skipCheckersLongWaits } from "./checker-clock.js";
import { App, expect, test } from "./fixtures.js";
import { startHost } from "./host.js";
import { ALL_REFUSED, BRIDGE_ATTEMPTS, BUGS, RIGHT, RUNAWAYS, changed } from "./samples.js";

const BOX = "Your program or its output";
const PATIENT = { timeout: 90_000 };

async function save(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    await mkdir(dirname(`${folder}/${name}`), { recursive: true });
    await writeFile(`${folder}/${name}`, text);
  }
}

for (const language of ["Ruby", "Python"]) {
  test.describe(language, () => {
    // src/cli/test_command/planted_bugs.rs has the other causes.
    test("it is recognised, and its bug is named", async ({ app }) => {
      await app.open("tab=check");
      await app.run(BUGS["not breadth-first"][language]);
      await expect(app.status).toContainText("not breadth-first", PATIENT);
      await expect(app.field("Language")).toHaveValue(language);
    });

    test("its JavaScript bridge reaches neither the page, its storage nor another host", async ({ page, host }) => {
      const [app, other] = [new App(page, host.url), await startHost()];
      await app.open("tab=check");
      await app.run(BRIDGE_ATTEMPTS[language](other.url));
      await expect(page.getByText(ALL_REFUSED)).toBeVisible(PATIENT);
      other.stop();
      expect(other.sent).toEqual([]);
    });

    test("an endless loop and a want of memory each cost their pairs", async ({ app, page, host }) => {
      skipCheckersLongWaits(host);
      await app.open("tab=check");
      await app.run(RUNAWAYS[language]);
      await expect(page.getByText(/It crashed: (No)?MemoryError/)).toBeVisible(PATIENT);
      await expect(app.status).toContainText("endless loop");
      await expect(page.getByRole("tabpanel")).toContainText("start is the target", PATIENT);
    });
  });
}

test("Ruby is fetched at its first Run, again after a failure, and never after that", async ({ page, host }) => {
  const app = new App(page, host.url);
  const fetched = () => host.sent.filter(({ name }) => name.startsWith("interpreters/")).map(({ name }) => name.split(/[/-]/)[1]);
  await app.open("tab=check");
  await app.field(BOX).fill("def go(a, b)\n  [a, b\nend");
  await expect(app.status).toContainText("Press Run");
  expect(fetched()).toEqual([]);

  // A host may answer with its own page.
  host.answer = (path, response) => path.endsWith(".bin") && response.writeHead(200).end("<html>");
  await app.button("Run").click();
  await expect(app.alert).toContainText("Ruby could not be fetched");

  let release;
  const released = new Promise((resolve) => (release = resolve));
  host.answer = (path, response) => path.endsWith(".bin") && released.then(() => response.destroy());
  await app.button("Run").click();
  await expect(app.status).toContainText("Fetching Ruby, which is 9 MB");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.button("Stop").click();
  await expect(app.status).toContainText("Stopped");
  host.answer = () => false;
  release();

  await app.button("Run").click();
  await expect(app.alert).toContainText(/SyntaxError: unexpected.*line 3/, PATIENT);
  await expect(page.locator("[data-error-line]")).toHaveAttribute("data-error-line", "3");
  expect(fetched()).toEqual(["Ruby", "Ruby"]);
});

test("a build without them says so, and offers the command line", async ({ app, page, host }) => {
  host.answer = (path, response) => path.endsWith("interpreters.txt") && response.writeHead(200).end();
  await app.open("tab=check");
  await app.run(RIGHT.Python);
  await expect(app.alert).toContainText("has no Python");
  await expect(page.getByText("knights-travails test program.py")).toBeVisible();
});

test("a stopped run goes on to all the pairs", async ({ app, page }) => {
  await app.open("tab=check");
  await app.run(changed(RIGHT.Python, "    queue = [", "    sum(range(10_000))\n    queue = ["));
  await expect(page.getByRole("progressbar").and(page.locator("[max='4096']"))).toHaveAttribute("value", /^[1-9]/, PATIENT);
  await app.button("Stop").click();
  await expect(app.status).toContainText(/^Stopped\. No fault so far, in [\d,]+ of the 4,096 pairs/);
  await app.button("Go on to all 4,096 pairs").click();
  await expect(app.status).toHaveText("Right: it passes 4,096 of 4,096 pairs.", PATIENT);
});

const FOLDERS = {
  "journey.rb": [11, {
    "main.rb": "require_relative 'lib/journey'\nsystem 'clear'\nJourney.new([0, 0], [3, 3]).travel",
    "lib/journey.rb": changed(RIGHT.Ruby, "Journey.new([0, 0], [3, 3]).travel", "", "@routes.keys", "@routes.no_such"),
    "spec/journey_spec.rb": "",
  }],
  "search.py": [15, {
    "main.py": "from lib.search import knight_moves\nprint(knight_moves([0, 0], [3, 3]))",
    "lib/search.py": changed(RIGHT.Python, "print(knight_moves([0, 0], [3, 3]))", "", "routes[tuple(end)]", "routes[end[0]]"),
    "venv/other.py": "",
  }],
};

for (const [name, [line, files]] of Object.entries(FOLDERS)) {
  test(`a folder is one program, and the error in its ${name} is marked`, async ({ app, page }, { outputDir }) => {
    await save(`${outputDir}/project`, files);
    await app.open("tab=check");
    await app.field("Folder").setInputFiles(`${outputDir}/project`);
    await expect(page.getByRole("button", { name: /^project\// })).toHaveCount(2);
    await app.button("Run").click();
    await expect(page.getByText(`(at line ${line} of ${name})`)).toBeVisible(PATIENT);
    await expect(app.field(BOX)).toHaveValue(files[`lib/${name}`]);
    await expect(page.locator("[data-error-line]")).toHaveAttribute("data-error-line", String(line));
  });
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("Python runs offline after its first run", async ({ page, host, context }) => {
    const app = new App(page, host.url);
    await app.open("tab=check");
    await app.run("def go(:");
    await expect(app.alert).toContainText("SyntaxError", PATIENT);
    await expect.poll(() => page.evaluate(async () => {
      const stored = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return stored.flat().some(({ url }) => url.endsWith("interpreters.txt"));
    })).toBe(true);
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    host.stop();

    const offline = new App(await context.newPage(), host.url);
    await offline.open("tab=check");
    await offline.run(BUGS["come out backwards"].Python);
    await expect(offline.status).toContainText("backwards", PATIENT);
  });
});

const APPENDED = {
  Ruby: {
    interpreter: "ruby",
    name: "program.rb",
    fromOne: ["square.min.negative? || square.max > 7", "square.min < 1 || square.max > 8", "[0, 0], [3, 3]", "[1, 1], [3, 3]"],
    tellOfHang: ["start.map(", "warn 'It hangs.' if start == finish\n    start.map("],
  },
  Python: {
    interpreter: "python3",
    name: "program.py",
    fromOne: ["0 <= min", "1 <= min", "< 8", "<= 8", "[0, 0], [3, 3]", "[1, 1], [3, 3]"],
    tellOfHang: ["while start ==", "start == end and __import__('os').write(2, b'It hangs.')\n    while start =="],
  },
};

for (const [language, { interpreter, name, fromOne, tellOfHang }] of Object.entries(APPENDED)) {
  test(`${language}'s appended driver counts from 1, prints a lot, and stops on Ctrl-C`, async ({ app, page, context }, { outputDir }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await app.open("tab=check");
    await app.field(BOX).fill(RIGHT[language]);
    await page.getByText("If it needs a gem or a package").click();
    await expect(page.getByText(`${interpreter} "${name}" > out.txt`)).toBeVisible();
    await app.button("Copy the driver").click();
    await expect.poll(app.clipboard).toContain("@knight");
    const driver = await app.clipboard();
    const open = (output) => app.field("Files").setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer: Buffer.from(output) });
    const outputOf = async (source) => {
      await save(outputDir, { [name]: `${source}\n${driver}` });
      return execFileSync(interpreter, [`${outputDir}/${name}`], { encoding: "utf8", maxBuffer: 1e8 });
    };

    const right = await outputOf(changed(RIGHT[language], ...fromOne));
    await open(right);
    await expect(app.status).toHaveText("Right: it passes 4,096 of 4,096 pairs.", PATIENT);
    await open(right.split("\n").slice(-1000).join("\n"));
    await expect(app.alert).toContainText("cut short");

    // With its example left at [0, 0], those edges are a bug.
    await open(await outputOf(changed(RIGHT[language], ...fromOne.slice(0, -2))));
    await expect(app.status).toContainText("leaves the board at 8", PATIENT);

    const long = await outputOf(BUGS["not breadth-first"][language]);
    await open(long.replaceAll("\n", `\n${"looking ".repeat(40)}\n`));
    await expect(app.status).toContainText(/not breadth-first.* of 4,096 pairs/, PATIENT);

    await save(outputDir, { [name]: `${changed(BUGS["start is the target"][language], ...tellOfHang)}\n${driver}` });
    const child = spawn(interpreter, [`${outputDir}/${name}`]);
    let output = "";
    child.stdout.on("data", (data) => (output += data));
    await once(child.stderr, "data");
    child.kill("SIGINT");
    expect((await once(child, "close"))[0]).toBe(130);
    await open(output);
    await expect(app.status).toContainText("endless loop");
    await expect(app.alert).toContainText("cut short");
  });
}
