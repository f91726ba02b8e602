// The address, the clipboard and storage.
import { expect, test } from "./fixtures.js";

const PREFERENCES = "knights-travails:preferences";

test("reload, Back and Forward restore the problem", async ({ app, page }) => {
  await app.open();
  await app.pick("a1 h8 b1 c3");
  await page.reload();
  await expect(app.status).toHaveText("b1 to c3: 1 move");
  await page.goBack();
  await expect(app.status).toHaveText("a1 to h8: 6 moves");
  await page.goBack();
  await expect(app.knight).toHaveCount(0);
  await page.goForward();
  await page.goForward();
  await expect(app.field("To")).toHaveValue("c3");
});

test("a damaged link loads what it can and names the rest", async ({ app }) => {
  await app.open("from=a1&to=h8&size=99x99&walls=b3,<img src=x>&later=1");
  await expect(app.alert).toHaveText(/size: .*64x64.*walls: "<img src=x>"/);
  await app.expectLink("from=a1&to=h8&walls=b3");
});

test("the link and both notations can be copied", async ({ app, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("from=d4&to=e4");
  await app.share("Copy link");
  await expect.poll(app.clipboard).toBe(`${app.url}#from=d4&to=e4`);
  await app.share("Copy moves");
  await expect.poll(app.clipboard).toBe("1. Ne6 2. Ng5 3. Ne4");
  await app.prefer("Notation", "[x,y]");
  await app.share("Copy moves");
  await expect.poll(app.clipboard).toBe("You made it in 3 moves! Here's your path:\n[3,3]\n[4,5]\n[6,4]\n[4,3]");
});

test("with no clipboard or audio the app works, and offers the text", async ({ app, page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    delete window.AudioContext;
  });
  await app.open();
  await app.pick("a1 b3");
  await app.share("Copy link");
  await expect(app.alert).toContainText(`${app.url}#from=a1&to=b3`);
});

test("each theme and piece set looks different, and preferences persist", async ({ app, page }) => {
  await app.open("from=a1");
  await app.openMenu("Appearance");
  const colour = () => app.square("c1").evaluate((square) => getComputedStyle(square).backgroundColor);
  for (const [label, count, look] of [["Board theme", 8, colour], ["Pieces", 3, () => app.knight.innerHTML()]]) {
    const looks = new Set();
    for (let index = 0; index < count; index++) {
      await page.getByRole("radiogroup", { name: label }).getByRole("radio").nth(index).check();
      looks.add(await look());
    }
    expect(looks.size).toBe(count);
  }
  await app.prefer("Page", "Dark");
  await expect(app.radio("Page", "Dark")).toBeHidden();
  await expect(app.button("Appearance")).toBeFocused();
  await page.reload();
  await app.openMenu("Appearance");
  await expect(app.radio("Board theme", "Print")).toBeChecked();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(22, 21, 19)");
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({
    [PREFERENCES]: "v=1&theme=print&pieces=rounded&scheme=dark&speed=normal&notation=san&sound=on",
  });
});

test("the page follows the system's light or dark", async ({ app, page }) => {
  await app.open();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(241, 239, 234)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(22, 21, 19)");
});

const BROKEN_STORAGE = {
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("no", "SecurityError"); } }),
  full: () => (Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }),
  corrupt: () => ["preferences", "records"].forEach((key) => localStorage.setItem(`knights-travails:${key}`, '{"theme=\ud800%&streak=x')),
};
for (const [name, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`${name} storage leaves the app working`, async ({ app, page }) => {
    await page.addInitScript(breakStorage);
    await app.open("tab=practice");
    await app.openMenu("Appearance");
    await app.prefer("Board theme", "Ocean");
    await app.solveNewExercise();
    await expect(page.getByText("Streak 1")).toBeVisible();
    await expect(app.square("a1")).toHaveCSS("background-color", "rgb(127, 161, 187)");
  });
}

test("what a later format has stored is read where known, and not overwritten", async ({ app, page }) => {
  const later = "v=2&theme=ocean&novelty=1";
  await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [PREFERENCES, later]);
  await app.open();
  await app.openMenu("Appearance");
  await expect(app.radio("Board theme", "Ocean")).toBeChecked();
  await app.prefer("Pieces", "Modern");
  expect(await page.evaluate((key) => localStorage.getItem(key), PREFERENCES)).toBe(later);
});

test("an action that leaves the problem alone does not undo a change of address", async ({ app }) => {
  await app.open("from=a1&to=h8");
  await app.button("Flip").evaluate((flip) => {
    location.hash = "from=b1&to=c3";
    flip.click();
  });
  await expect(app.status).toHaveText("b1 to c3: 1 move");
});

const RATIONED = {
  "throws, as Safari does": () => { throw new DOMException("too often", "SecurityError"); },
  "does nothing, as Chromium does": () => {},
};
for (const [manner, refuse] of Object.entries(RATIONED)) {
  test(`when the history ${manner}, the address catches up and a reload loses nothing`, async ({ app, page }) => {
    const ration = () => page.evaluate(`history.replaceState = ${refuse}; undefined`);
    await app.open("from=a1&to=h8");
    await ration();
    await app.button("Next route").click();
    await expect(app.field("Route")).toHaveValue("2");
    await app.expectLink("from=a1&to=h8");
    await page.evaluate(() => delete history.replaceState);
    await app.expectLink("from=a1&to=h8&route=2");

    await ration();
    await app.button("Next route").click();
    await expect(app.field("Route")).toHaveValue("3");
    await page.reload();
    await app.expectLink("from=a1&to=h8&route=3");
  });
}

test("Share copies the route that has just been typed", async ({ app, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("from=a1&to=h8");
  await app.openMenu("Share");
  // All at once, so that nothing is rendered between leaving the field and the click.
  await app.button("Copy link").evaluate((copy) => {
    const field = Object.assign(document.querySelector("#route-number"), { value: "77" });
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    copy.click();
  });
  await expect.poll(app.clipboard).toBe(`${app.url}#from=a1&to=h8&route=77`);
});
