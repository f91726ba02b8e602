// What a newcomer sees, and what stays put while they try things.
import { expect, test } from "./fixtures.js";

const OUTPUT = "Your program or its output";

test("an example is shown until the first pick, and a ghost knight follows the pointer", async ({ app, page }) => {
  await app.open();
  await expect(page.locator(".example")).toContainText("Example");
  await expect(page.getByText("Example: the shortest way from b1 to f6 takes 3 moves.")).toBeVisible();
  await expect(app.knight).toHaveCount(0);
  await app.square("g4").hover();
  await expect.poll(() => page.locator(".pointed").boundingBox()).toEqual(await app.square("g4").boundingBox());
  await app.pick("b1");
  await app.expectLink("from=b1");
  await expect(page.getByText("Example")).toHaveCount(0);
});

test("double clicks give a route and keep it", async ({ app }) => {
  await app.open();
  for (const name of ["a1", "h8"]) await app.square(name).dblclick();
  await expect(app.status).toHaveText("a1 to h8: 6 moves");
});

test("each landing has its number, and no arrow lies over one", async ({ app, page }) => {
  await app.open("from=b1&to=d5&tab=check");
  await app.field(OUTPUT).fill("Nd2 Nf1 Ne3 Nd5");
  await expect(page.locator("[data-landing]:not(.comparison)")).toHaveText(["×", "2", "3", "4"]);
  const [{ x, y, width, height }, centre] = [await app.landings().first().locator("circle").boundingBox(), await app.centre("f1")];
  expect(Math.hypot(x + width / 2 - centre[0], y + height / 2 - centre[1])).toBeLessThan(1);
  await expect(page.locator("[data-landing] ~ [data-arrow]")).toHaveCount(0);
});

test("[x,y] applies to the axes, fields, narration and verdicts", async ({ app, page }) => {
  await app.open("from=a1&to=d4");
  await app.prefer("Notation", "[x,y]");
  await expect(page.locator(".label")).toHaveText([..."0123456701234567"]);
  await expect(app.field("To")).toHaveValue("[3,3]");
  await expect(app.status).toHaveText("[0,0] to [3,3]: 2 moves");
  await app.explore();
  await app.button("Step forward").click();
  await expect(app.status).toContainText("Took [0,0]");
  await expect(page.getByRole("tabpanel")).not.toContainText(/\b[a-h][1-8]\b/);
  await app.showTab("Test");
  await app.field(OUTPUT).fill("b1 c3 e4 f6 d5");
  await expect(app.status).toContainText("Too long: [1,0] to [3,4]");
  await expect(app.list("Your route").first()).toHaveText("[1,0]");
  await app.showTab("Practice");
  await app.pick("b2");
  await expect(app.alert).toHaveText("[1,1] is not a knight's move from [0,0].");
});

test("text grows with the screen", async ({ app, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await app.open("from=a1&to=h8&tab=search");
  const sizes = await page.locator("#app :not(svg *)").evaluateAll((all) => all.map((element) => parseFloat(getComputedStyle(element).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(15);
});

test("the tools, the playback and the route buttons stay where they are", async ({ app }) => {
  const places = (names) => Promise.all(names.map((name) => app.button(name).boundingBox()));
  await app.open("from=a1&to=h8&size=20x9");
  const [tools, controls] = [["Flip", "Undo", "Redo", "Reset", "Edit"], ["Play", "Next route"]];
  const before = await places([...tools, ...controls]);
  await app.button("Reset").click();
  expect(await places(tools)).toEqual(before.slice(0, tools.length));
  await app.button("Undo").click();
  await app.enter("To", "z99");
  await expect(app.alert).toBeVisible();
  expect(await places([...tools, ...controls])).toEqual(before);
});

test("keys: modifiers are the browser's, brackets work with Alt, and Escape dismisses the tip", async ({ app, page }) => {
  const isTaken = (locator, key) => locator.evaluate((element, key) => !element.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...key })), key);
  await app.open("from=a1&to=h8&fen=8/8/8/8/8/8/7p/8_w&safe=1");
  expect(await isTaken(page.getByRole("tab", { name: "Route" }), { key: "ArrowLeft", altKey: true })).toBe(false);
  expect(await isTaken(app.square("a1"), { key: "]", altKey: true })).toBe(true);
  expect(await isTaken(app.square("a1"), { key: "]", altKey: true, ctrlKey: true })).toBe(true);
  expect(await isTaken(app.square("a1"), { key: "[", metaKey: true })).toBe(false);
  await expect(app.field("Route")).toHaveValue("3");

  await app.square("g1").hover();
  await expect(page.getByText("g1 is attacked by")).toBeVisible();
  await app.press("Escape");
  await expect(page.getByText("g1 is attacked by")).toBeHidden();

  await app.field("To").focus();
  await app.press("Tab Tab Tab Tab");
  await expect(app.button("Play")).toBeFocused();
});

test("fields fit long squares and route numbers", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await app.open("from=a1&to=bl64&size=64x64&route=538257874440");
  await app.prefer("Notation", "[x,y]");
  for (const label of ["To", "Route"]) expect(await app.field(label).evaluate((field) => field.scrollWidth - field.clientWidth), label).toBe(0);
});
