import { expect, test } from "./fixtures.js";

test.use({ reducedMotion: "no-preference" });

function countTimers() {
  const { setTimeout, clearTimeout } = window;
  window.timers = new Set();
  window.breathe = () => new Promise((resolve) => setTimeout(resolve));
  window.setTimeout = (callback, delay) => {
    const id = setTimeout(() => {
      window.timers.delete(id);
      callback();
    }, delay);
    // Yew yields to the browser with timers of no delay.
    if (delay) window.timers.add(id);
    return id;
  };
  window.clearTimeout = (id) => {
    window.timers.delete(id);
    clearTimeout(id);
  };
  window.setInterval = () => console.error("The app has no use for an interval.");
}

/** Runs in the page. Returns the most timers that were ever pending. */
async function actAtRandom([seed, count]) {
  const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const fire = (target, type) => target.dispatchEvent(new Event(type, { bubbles: true }));
  const texts = ["", "3", "8", "12", "0", "e4", "zz", "b1 a3 c4 e3 d5", "8/8/8/3q4/8/8/8/N7", "<b>"];
  const actions = [
    () => pick(all("[role=gridcell]"))?.click(),
    () => pick(all("[role=gridcell]"))?.click(),
    () => pick(all("button, [type=checkbox], [type=radio]").filter(({ textContent }) => !/Download|Print|Copy|reload/.test(textContent))).click(),
    () => pick(all("[role=tabpanel] button, [role=tab], .way-out").filter(({ textContent }) => !/Copy/.test(textContent))).click(),
    () => pick(all("[role=gridcell]"))?.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, key: pick([..."p,.[]wdfsr ", "ArrowUp", "Escape"]) })),
    () => all(".text").length && ["input", "change"].forEach(fire.bind(null, Object.assign(pick(all(".text")), { value: pick(texts) }))),
    () => all("select").length && fire(Object.assign(pick(all("select")), { selectedIndex: pick([0, 1, 2, 3, 4]) }), "change"),
  ];
  let mostTimers = 0;
  for (let done = 0; done < count; done++) {
    pick(actions)();
    await window.breathe();
    mostTimers = Math.max(mostTimers, window.timers.size);
  }
  return mostTimers;
}

test("2,000 random actions leave no error, timer, node or style behind", async ({ app, page }) => {
  test.slow();
  await page.addInitScript(countTimers);
  // The app seeds its own choices from this.
  await page.addInitScript(() => (Math.random = () => 0.5));
  await app.open("from=a1&to=h8");
  const session = await page.context().newCDPSession(page);

  /** Visits each tab, so that all styles are mounted, and returns to an empty board. */
  async function measure() {
    await page.goto(`${app.url}#set=1!to:b3;from:a1`);
    await page.getByRole("link", { name: "Full site" }).click();
    await app.press("Escape");
    await app.setWorksheet(false);
    await app.prefer("Notation", "Chess");
    await app.openMenu("Help");
    await app.press("Escape");
    await page.goto(`${app.url}#from=a1&to=h8&tab=check`);
    await expect(app.field("Your program or its output")).toBeVisible();
    await app.explore();
    await app.field("Algorithm").selectOption("bfs");
    for (const name of ["Step forward", "Tree", "Board", "Lesson", "Show me"]) await app.button(name).press("Enter");
    await page.goto(`${app.url}#from=a1&to=h8&tab=practice`);
    for (const name of ["Menu", "Make a set", "Menu"]) await app.button(name).click();
    await page.goto(`${app.url}#from=a1&fen=7k/8/8/8/8/8/8/8_w`);
    await app.pick("h7");
    for (let press = 0; press < 2; press++) await app.toggleEditor();
    await app.field("Distance map").check();
    await expect(app.list("Distance scale")).toHaveCount(6);
    await app.button("Reset").click();
    await app.expectLink("");
    await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    const counts = await page.evaluate(() => ({
      elements: document.querySelectorAll("main :not(.piece *)").length,
      styles: document.querySelectorAll("style").length,
      timers: window.timers.size,
    }));
    return { counts, nodes, jsEventListeners };
  }

  // The random actions may reach these screens, whose styles then stay. An exercise remembers its end, so this is done once.
  await page.goto(`${app.url}#from=b1&to=d5&tab=practice`);
  await app.button("Give up").click();
  await page.goto(`${app.url}#set=1!to:c2;from:a1`);
  await app.pick("c2");
  for (const name of ["Next", "Someone else"]) await app.button(name).press("Enter");

  const before = await measure();
  expect(await page.evaluate(actAtRandom, [2026, 2000])).toBe(1);
  const after = await measure();
  expect(after.counts).toEqual({ ...before.counts, timers: 0 });
  // Detached nodes count here too. Piece sets differ by a few, and Yew keeps a template of each tag.
  expect(after.nodes).toBeLessThan(before.nodes + 100);
  expect(after.jsEventListeners).toBeLessThan(before.jsEventListeners + 10);
  await expect(page.locator("#failure")).toBeHidden();
});
