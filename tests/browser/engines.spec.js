// The main job in WebKit and Firefox.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { skipCheckersLongWaits } from "./checker-clock.js";
import { expect } from "./fixtures.js";
import { startHost } from "./host.js";
import { GUARDED } from "./samples.js";
import { ENGINES, test } from "./webdriver.js";

const status = () => document.querySelector("[role=status]").textContent;
const fragment = () => location.hash;
/** The eleventh pair hangs. On a busy machine, the run's time is up by then. */
const isPastTheHang = () => document.querySelector("progress[max='4096']")?.value > 10 || document.body.textContent.includes("Never finished");
const stopIfRunning = () => [...document.querySelectorAll("button")].find((button) => button.textContent === "Stop")?.click();

async function runProgram(visitor, source, button = "Run") {
  await visitor.driver.executeScript((value) => Object.assign(document.querySelector("textarea"), { value }).dispatchEvent(new Event("input", { bubbles: true })), source);
  await visitor.click(`//button[.='${button}' and not(@aria-disabled)]`);
}

for (const engine of ENGINES) {
  test.describe(engine, () => {
    test.use({ engine });

    test("two clicks give a route, a theme applies at once, and each file is fetched once", async ({ visitor, host }) => {
      const asked = [];
      // With no service worker, all that is asked for is asked for by the page.
      host.missing = /service-worker/;
      host.answer = (path) => void asked.push(path);
      await visitor.open("");
      await visitor.click("[data-square=a1]");
      await visitor.click("[data-square=h8]");
      await visitor.expect(status).toBe("a1 to h8: 6 moves");
      await visitor.expect(() => document.querySelector("[data-knight]").dataset.knight).toBe("h8");
      const { width, height } = await visitor.find("[role=grid]").getRect();
      expect([width > 400, Math.abs(width - height) < 1]).toEqual([true, true]);

      await visitor.click("//button[.='Appearance']");
      await visitor.click("//label[.='Ocean']/input");
      await visitor.expect(() => getComputedStyle(document.querySelector("[data-square=c1]")).backgroundColor).toBe("rgb(127, 161, 187)");
      expect(asked.filter((path) => /\/web-/.test(path)).map((path) => path.split(".").at(-1)).sort()).toEqual(["js", "wasm"]);
    });

    test("a program is run, and reaches neither storage nor another host", async ({ visitor }) => {
      const other = await startHost();
      const source = `${await readFile(new URL("../programs/knight.js", import.meta.url), "utf8")}
const attempts = [() => indexedDB.open("x"), () => caches.keys(), () => fetch("${other.url}", { mode: "no-cors" })];
const tried = Promise.allSettled(attempts.map(async (attempt) => attempt()));
const search = knightMoves;
knightMoves = async (start, end) => (await tried).every(({ status }) => status === "rejected") && search(start, end);`;
      await visitor.open("tab=check");
      await runProgram(visitor, source);
      await visitor.expect(status).toMatch(/^Right.* [\d,]+ of [\d,]+ pairs/);
      other.stop();
      expect(other.sent).toEqual([]);
    });

    test("a program is watched", async ({ visitor }) => {
      await visitor.open("tab=check");
      await runProgram(visitor, await readFile(new URL("../programs/knight.js", import.meta.url), "utf8"), "Watch");
      await visitor.expect(status).toMatch(/^Right: knightMoves/);
      await visitor.click("[data-line='15']");
      await visitor.expect(() => document.querySelector("[data-square=b3]").getAttribute("aria-label")).toContain("in seen");
    });

    for (const [language, source] of Object.entries(GUARDED)) {
      test(`${language} is run, within the guards on its bridge, its memory and its time`, async ({ visitor, host }) => {
        // Each start of an interpreter is slow here.
        test.slow();
        skipCheckersLongWaits(host);
        const other = await startHost();
        await visitor.open("tab=check");
        await runProgram(visitor, source(other.url));
        await visitor.expect(isPastTheHang).toBe(true);
        await visitor.driver.executeScript(stopIfRunning);
        await visitor.expect(status).toMatch(/(\[\d, \d\]), \1\).* endless loop/);
        await visitor.expect(() => document.querySelector("#tabpanel").textContent).not.toMatch(/crashed/i);
        other.stop();
        expect(other.sent).toEqual([]);
      });
    }

    test("a GIF is made", async ({ visitor }) => {
      await visitor.open("from=a1&to=b3");
      // The file goes no farther than its link.
      await visitor.driver.executeScript(() => (HTMLAnchorElement.prototype.click = function () { window.saved = this.href; }));
      await visitor.click("//button[.='Share']");
      await visitor.click("[aria-label='Download GIF']");
      await visitor.expect(() => window.saved?.slice(0, 30)).toBe(`data:image/gif;base64,${btoa("GIF89a")}`);
    });

    test("a UTF-16 file is read as text", async ({ visitor }, { outputDir }) => {
      await mkdir(outputDir, { recursive: true });
      await writeFile(`${outputDir}/out.txt`, "\ufeffa1 → b3\r\n", "utf16le");
      await visitor.open("tab=check");
      await visitor.find("input[multiple]").sendKeys(`${outputDir}/out.txt`);
      await visitor.expect(status).toMatch(/^Shortest: a1 to b3/);
    });

    test("the address catches up after a burst of changes", async ({ visitor }) => {
      await visitor.open("from=a1&to=h8");
      // WebKit allows 100 in a few seconds.
      await visitor.driver.executeAsyncScript(async (presses, done) => {
        for (let press = 0; press < presses; press++) {
          document.querySelector("[aria-label='Next route']").click();
          await new Promise((resolve) => setTimeout(resolve));
        }
        done();
      }, 105);
      await visitor.expect(fragment).toBe("#from=a1&to=h8&route=106");
    });
  });
}
