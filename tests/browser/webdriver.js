// Playwright drives only its own builds of WebKit and Firefox. This drives the system's, through WebDriver.
import { execSync, spawn } from "node:child_process";
import { createServer } from "node:net";
import { Builder, By } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { expect, test as base } from "./fixtures.js";

const firefox = () => execSync("command -v firefox-esr || command -v firefox", { encoding: "utf8" }).trim();

const DRIVERS = {
  webkit: {
    // With its optimising compiler on, a busy machine can take minutes to start Ruby again after an endless loop.
    command: ["env", "JSC_useOMGJIT=false", "xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    capabilities: () => ({ browserName: "MiniBrowser" }),
  },
  firefox: {
    command: ["geckodriver", "--websocket-port=0"],
    capabilities: () => ({ browserName: "firefox", "moz:firefoxOptions": { binary: firefox(), args: ["-headless"] } }),
  },
};

/** Those that scripts/lib/tools.sh found. It says which it did not. */
export const ENGINES = (process.env.ENGINES ?? "").split(" ").filter(Boolean);

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

async function startBrowser(engine) {
  const { command: [program, ...flags], capabilities } = DRIVERS[engine];
  const port = await freePort();
  const server = spawn(program, [...flags, `--port=${port}`], { detached: true, stdio: "ignore" });
  const stopServer = () => process.kill(-server.pid);
  try {
    await waitForServer(`http://127.0.0.1:${port}`, 60_000);
    const driver = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities(capabilities()).build();
    await driver.manage().window().setRect({ width: 1280, height: 900 });
    await driver.manage().setTimeouts({ implicit: 30_000 });
    return { driver, stop: () => driver.quit().finally(stopServer) };
  } catch (error) {
    stopServer();
    throw error;
  }
}

export const test = base.extend({
  engine: ["", { option: true }],
  /** The tests share a browser of each engine. Each test has a host, and so a storage, of its own. */
  browsers: [async ({}, use) => {
    const browsers = {};
    await use(browsers);
    for (const browser of Object.values(browsers)) await browser.stop();
  }, { scope: "worker" }],
  visitor: async ({ browsers, engine, host }, use) => {
    browsers[engine] ??= await startBrowser(engine);
    const { driver } = browsers[engine];
    const find = (selector) => driver.findElement(selector.startsWith("/") ? By.xpath(selector) : By.css(selector));
    await use({
      driver,
      find,
      open: (fragment) => driver.get(`${host.url}#${fragment}`).then(() => find("#tabpanel")),
      click: (selector) => find(selector).click(),
      /** Runs `script` in the page until its result meets the expectation. */
      expect: (script) => expect.poll(() => driver.executeScript(script), { timeout: 200_000 }),
    });
    await driver.get("about:blank");
  },
});
