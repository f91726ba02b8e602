import { test as base, expect } from "@playwright/test";
import { startHost } from "./host.js";

export { expect };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const FOUR_KNIGHTS = "r1bqkb1r/pppp1ppp/2n2n2/4p3/4P3/2N2N2/PPPP1PPP/R1BQKB1R";

export const cacheNames = (page) => page.evaluate(() => caches.keys());

/** The page, found the way a screen reader finds it. */
export class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.grid = page.getByRole("grid", { name: "Chessboard" });
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.knight = page.locator("[data-knight]");
    this.moves = page.getByRole("list", { name: "Moves" }).getByRole("listitem");
  }

  async open(fragment = "") {
    await this.page.goto(fragment ? `${this.url}#${fragment}` : this.url);
    await this.page.locator("#tabpanel, #homework").waitFor();
  }

  /** Opens the page with a clock that moves only by `page.clock.runFor`. */
  async openPaused(fragment) {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(60_000);
    await this.open(fragment);
  }

  square = (name) => this.page.locator(`[data-square=${name}]`);
  button = (name) => this.page.getByRole("button", { name, exact: true });
  field = (label) => this.page.getByLabel(label, { exact: true }).and(this.page.locator("input, select, textarea"));
  list = (name) => this.page.getByRole("list", { name, exact: true }).getByRole("listitem");
  arrows = (kind = "hop") => this.page.locator(`[data-arrow=${kind}]`);
  showTab = (name) => this.page.getByRole("tab", { name }).click();
  toggleEditor = () => this.button("Edit").click();
  landings = (kind = "hop") => this.page.locator(`[data-landing=${kind}]`);
  radio = (group, name) => this.page.getByRole("radiogroup", { name: group }).getByRole("radio", { name, exact: true });
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());
  expectLink = (fragment) => expect(this.page).toHaveURL(fragment ? `${this.url}#${fragment}` : this.url);
  expectKnightOn = (name) => expect(this.knight).toHaveAttribute("data-knight", name);

  async openMenu(name) {
    if ((await this.button(name).getAttribute("aria-expanded")) === "false") await this.button(name).click();
  }

  async explore() {
    await this.showTab("Learn");
    await this.button("Explore").click();
  }

  async share(item) {
    await this.openMenu("Share");
    await this.button(item).click();
  }

  async prefer(group, name) {
    await this.openMenu("Appearance");
    await this.radio(group, name).check();
    await this.press("Escape");
  }

  async setWorksheet(isOn) {
    await this.openMenu("Share");
    await this.field("Worksheet: leave the answer out").setChecked(isOn);
    await this.press("Escape");
  }

  /** Puts a finger on each of the points in `from`, and moves them all to those in `to`. */
  async touch(from, to) {
    const session = await this.page.context().newCDPSession(this.page);
    const at = (share) => from.map(([x, y], id) => ({ id, x: x + (to[id][0] - x) * share, y: y + (to[id][1] - y) * share }));
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (let step = 1; step <= 8; step++) await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(step / 8) });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Two raw taps on a button, made 150 ms apart. `between` is awaited before the page gets the second. */
  async doubleTap(name, between = () => {}) {
    await this.button(name).tap({ trial: true });
    const { x, y, width, height } = await this.button(name).boundingBox();
    const session = await this.page.context().newCDPSession(this.page);
    const tapAt = async (timestamp) => {
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", timestamp, touchPoints: [{ x: x + width / 2, y: y + height / 2 }] });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", timestamp, touchPoints: [] });
    };
    const now = Date.now() / 1000;
    await tapAt(now - 0.15);
    await between();
    await tapAt(now);
  }

  async pick(names) {
    for (const name of names.split(" ")) await this.square(name).click();
  }

  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  async enter(label, text) {
    await this.field(label).fill(text);
    await this.field(label).press("Enter");
  }

  async run(source) {
    await this.field("Your program or its output").fill(source);
    await this.button("Run").click();
  }

  /** Finds the best route in a browser of its own, where looking costs no streak. */
  async solveNewExercise(difficulty = "easy") {
    if (await this.button("Menu").isVisible()) await this.button("Menu").click();
    await this.field("Difficulty").selectOption(difficulty);
    await this.button("New exercise").click();
    await expect(this.page).toHaveURL(/to=.*tab=practice/);
    const helper = new App(await this.page.context().browser().newPage(), this.url);
    await helper.open(new URL(this.page.url()).hash.slice(1).replace("&tab=practice", ""));
    const moves = await helper.moves.allTextContents();
    await helper.page.close();
    await this.pick(moves.map((move) => move.slice(-2)).join(" "));
    await expect(this.status).toContainText("the best possible");
  }

  async centre(name) {
    const { x, y, width, height } = await this.square(name).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async drag(first, ...rest) {
    await this.page.mouse.move(...(await this.centre(first)));
    await this.page.mouse.down();
    for (const name of rest) await this.page.mouse.move(...(await this.centre(name)));
    await this.page.mouse.up();
  }

  async swipe(from, to) {
    await this.touch([await this.centre(from)], [await this.centre(to)]);
  }
}

export const test = base.extend({
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  /** Fails the test if the page logs an error, breaks its security policy or asks another host for anything. */
  app: async ({ page, host }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => /^http/.test(request.url()) && !request.url().startsWith(host.url) && faults.push(request.url()));
    await use(new App(page, host.url));
    expect(faults).toEqual([]);
  },
});
