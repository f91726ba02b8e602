import { App, cacheNames, expect, test } from "./fixtures.js";
import { NEXT_SITE, startHost } from "./host.js";

// An alarm for an accident, and no reason to bend the code.
const BUDGET = 550_000;

const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("the site works at the root of a host too", async ({ page }) => {
  const host = await startHost("/");
  const app = new App(page, host.url);
  await app.open("from=a1&to=h8");
  await expect(app.status).toHaveText("a1 to h8: 6 moves");
  for (const [selector, attribute] of [["[rel=icon]", "href"], ["[rel=manifest]", "href"], ["[property='og:image']", "content"]]) {
    const address = new URL(await page.locator(selector).getAttribute(attribute), host.url);
    expect((await fetch(address)).status).toBe(200);
  }
  host.stop();
});

for (const [name, viewport] of [["desktop", { width: 1280, height: 800 }], ["phone", { width: 390, height: 844 }]]) {
  test(`on a ${name} the shell has the visitor's board where the app will`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    await page.addInitScript(() => localStorage.setItem("knights-travails:preferences", "v=1&theme=ocean&scheme=dark"));
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
    await page.goto(`${app.url}#from=a1&to=h8&size=10x12`, { waitUntil: "commit" });
    const board = page.locator(".board");
    await expect(board).toHaveCSS("background-image", /rgb\(127, 161, 187\)/);
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(22, 21, 19)");
    const places = async () => [await board.boundingBox(), (await page.locator("h1").boundingBox()).y, (await page.locator(".panel").boundingBox()).y];
    const before = await places();
    release();
    await app.grid.waitFor();
    expect(await places()).toEqual(before);
  });
}

test("clicks on the shell count, and a reload from the slow-load message keeps the link", async ({ app, page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()).catch(() => {}));
  await page.goto(`${app.url}#size=10x12`);
  await Promise.all([page.waitForEvent("domcontentloaded"), page.locator(".slow [data-reload]").dispatchEvent("click")]);
  const { x, y, width, height } = await page.locator(".board").boundingBox();
  await page.mouse.click(x + width * 0.15, y + height - 3);
  await page.mouse.click(x + width - 3, y + 3);
  release();
  await app.expectLink("from=b1&to=j12&size=10x12");
});

test("a host may serve the folder without its slash", async ({ page, host }) => {
  const app = new App(page, host.url.slice(0, -1));
  await app.open("from=a1&to=h8");
  await expect(app.status).toHaveText("a1 to h8: 6 moves");
  await expect(page).toHaveURL(`${host.url}#from=a1&to=h8`);
});

test("Help links to the licence notices", async ({ app, page, context }) => {
  await app.open();
  await app.openMenu("Help");
  const [notices] = await Promise.all([context.waitForEvent("page"), page.getByRole("link", { name: "Licences" }).click()]);
  for (const text of [/yew \d/, "TERMS AND CONDITIONS", "Permission is hereby granted"]) {
    await expect(notices.getByRole("main")).toContainText(text);
  }
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs", async ({ page, host }) => {
    await page.goto(host.url);
    await expect(page.locator("noscript p")).toBeVisible();
  });
});

for (const missing of [/\.wasm$/, /^web.*\.js$/]) {
  test(`a missing ${missing} gives a message and a way on`, async ({ page, host }) => {
    host.missing = missing;
    await page.goto(host.url);
    await expect(page.locator("#failure").getByRole("link", { name: "start afresh" })).toBeVisible();
  });
}

test("a panic gives a message, and a reload brings the board back", async ({ page, host }) => {
  const app = new App(page, host.url);
  await app.open("from=a1&to=h8");
  await expect(page.locator("#failure")).toBeHidden();
  // Yew panics when it cannot make an element.
  await page.evaluate(() => (document.createElement = Element.prototype.cloneNode = () => { throw new Error("no"); }));
  await app.showTab("Learn");
  await expect(page.locator("#failure")).toBeVisible();
  await page.reload();
  await expect(app.field("To")).toHaveValue("h8");
});

test("the security policy stops an injected script and other hosts", async ({ page, host }) => {
  await new App(page, host.url).open();
  const other = await startHost();
  const blocked = await page.evaluate((address) => new Promise((resolve) => {
    const directives = [];
    addEventListener("securitypolicyviolation", (event) => directives.push(event.effectiveDirective) === 2 && resolve(directives));
    document.body.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    fetch(address).catch(() => {});
  }), other.url);
  other.stop();
  expect([blocked.sort(), other.sent]).toEqual([["connect-src", "script-src-elem"], []]);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a first visit on a fast network, with its offline copy of the app, is within the byte budget", async ({ app, page, host }) => {
    // With the clock stopped the app is never late, so the first answer is not fetched on a busy machine either.
    await app.openPaused("from=a1&to=h8");
    await page.evaluate(() => navigator.serviceWorker.ready);
    // The notices are stored once the app is running.
    const bytes = host.sent.filter(({ name }) => name !== "licences.html").reduce((sum, file) => sum + file.bytes, 0);
    console.log(`A first visit: ${bytes} bytes, gzipped.`);
    expect(bytes).toBeLessThanOrEqual(BUDGET);
  });

  test("it works offline after one visit", async ({ app, page, host, context }) => {
    await app.open();
    await isControlled(page);
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    host.stop();
    const offline = new App(await context.newPage(), host.url);
    await offline.open("from=a1&to=h8");
    await expect(offline.status).toHaveText("a1 to h8: 6 moves");
    await offline.showTab("Learn");
    await offline.pick("d5");
    await expect(offline.status).toContainText("7 more to find");
    await offline.page.goto(`${host.url}licences.html`);
    await expect(offline.page.getByRole("heading", { name: "Licences" })).toBeVisible();
  });

  test("it works offline from a host that redirects the folder to index.html", async ({ app, page, host, context }) => {
    host.answer = (path, response) => path.endsWith("/") && response.writeHead(302, { Location: "index.html" }).end();
    await app.open();
    await isControlled(page);
    host.stop();
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    const offline = new App(await context.newPage(), host.url);
    await offline.open("from=a1&to=h8");
    await expect(offline.status).toHaveText("a1 to h8: 6 moves");
  });

  test("the stored copy stands in for a failing host, but does not hide a demand to sign in", async ({ page, host }) => {
    await new App(page, host.url).open();
    await isControlled(page);
    for (const [status, shown] of [[503, 200], [401, 401]]) {
      host.answer = (_, response) => response.writeHead(status, { "Content-Type": "text/plain" }).end("No.");
      expect((await page.reload()).status()).toBe(shown);
    }
  });

  test("a new deployment replaces the old whole, and leaves other apps alone", async ({ app, page, host, context }) => {
    await app.open();
    await isControlled(page);
    const [old] = await cacheNames(page);
    const neighbours = ["another app", old.replace("/some/where/", "/some/where/else/")];
    await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), neighbours);
    await page.evaluate(() => localStorage.setItem("theme", "theirs"));
    const wasm = (visit) => visit.evaluate(() => performance.getEntriesByType("resource").find(({ name }) => /web.*\.wasm$/.test(name)).name);
    const oldWasm = await wasm(page);

    host.folder = NEXT_SITE;
    await page.reload();
    await app.grid.waitFor();
    await expect(page.locator("html")).toHaveAttribute("data-build", "next");
    expect(await wasm(page)).not.toBe(oldWasm);
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await expect.poll(() => cacheNames(page)).not.toContain(old);
    expect(await cacheNames(page)).toEqual([...neighbours, expect.any(String)]);
    expect(await page.evaluate(() => localStorage.theme)).toBe("theirs");

    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    host.stop();
    const offline = new App(await context.newPage(), host.url);
    await offline.open();
    expect(await wasm(offline.page)).toBe(await wasm(page));
  });
});

test("the page for a wrong address leads to the site", async ({ page, host }) => {
  await page.goto(`${host.url}404.html`);
  await expect(page.getByRole("link", { name: "Go to Knight's Travails" })).toHaveAttribute("href", "/");
});
