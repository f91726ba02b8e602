// Pasted output, in the Test tab.
import { PHONE, expect, test } from "./fixtures.js";

const OUTPUT = "Your program or its output";

test("each verdict is given and drawn", async ({ app, page }) => {
  await app.open("walls=h7&tab=check");
  for (const [text, verdict, hops, wrong] of [
    ["3 moves: [0,0] [2,1] [3,3]", "Miscounted: [0,0] to [3,3] in 2 moves is a shortest route", 2, 0],
    ["[0,0] [2,1] [3,3]", "Shortest: [0,0] to [3,3] in 2 moves, one of 2 shortest routes.", 2, 0],
    ["b1 c3 e4 f6 d5", "Too long", 3, 1],
    ["e4 f6 h7", "Illegal at hop 2: h7 is a wall.", 1, 1],
    ["knightMoves([1,0],[3,4])\n[1,0]\n[2,2]", "Wrong endpoints", 1, 0],
  ]) {
    await app.field(OUTPUT).fill(text);
    await expect(app.status).toContainText(verdict);
    await expect(app.arrows()).toHaveCount(hops);
    await expect(app.arrows("wrong")).toHaveCount(wrong);
    await expect(page.getByText("that counts squares")).toHaveCount(text.startsWith("3 moves") ? 1 : 0);
  }
  await expect(app.list("A shortest one")).toHaveText(["[1,0]", "[2,2]", "[3,4]"]);
});

test("the reading is shown and can be switched, and the ends can be required", async ({ app, page }) => {
  await app.open("from=b1&to=d5&tab=check");
  await app.field(OUTPUT).fill("(2,1) (3,3)");
  await expect(page.getByText("read as [x,y] counted from 0")).toBeVisible();
  await app.field("Numbers count from").selectOption("1");
  await expect(app.list("Your route")).toHaveText(["[2,1]", "[3,3]"]);
  await app.field("The route must have these ends:").check();
  await expect(app.status).toContainText("not from [2,1] to [4,5]");
});

test("several runs get a total, open on the first failure, and stay put when one is chosen", async ({ app }) => {
  await app.open("tab=check");
  await app.field(OUTPUT).fill(`${"[a1, b3]\n".repeat(23)}[a1, a2]\nNo path`);
  await expect(app.status).toContainText("23 of 25 runs are right. Run 24. Illegal at hop 1");
  const runs = app.list("Runs");
  await expect(runs.nth(3).getByRole("button", { pressed: true })).toHaveText("24. Illegal: a1 to a2, 1 move");
  await expect(runs.last()).toHaveText("25. No answer");

  await runs.first().scrollIntoViewIfNeeded();
  const before = await runs.first().boundingBox();
  await runs.first().click();
  await expect(app.arrows()).toHaveCount(1);
  expect(await runs.first().boundingBox()).toEqual(before);
});

test("a text with two readings gets no verdict until one is chosen", async ({ app, page }) => {
  await app.open("tab=check");
  await app.field(OUTPUT).fill("[5,6] [6,8] [4,7]");
  await expect(app.status).toContainText("two ways");
  await expect(page.getByRole("group", { name: "Readings" })).toContainText(/Illegal at hop 1.*Shortest/);
  await expect(app.arrows()).toHaveCount(0);
  await app.button("Counted from 1").click();
  await expect(app.arrows()).toHaveCount(2);
});

test("unreadable text stays, with the cause; markup stays text", async ({ app, page }) => {
  await app.open("tab=check");
  const markup = '<img src=x onerror="document.title=1"><b>bold</b>';
  for (const [text, cause] of [["[0,0] ... [7,7]", "elided"], ["a".repeat(1_000_001), "1 MB"], [markup, "holds no route"]]) {
    await app.field(OUTPUT).fill(text);
    await expect(app.alert).toContainText(cause);
  }
  await app.showTab("Route");
  await app.showTab("Test");
  await expect(app.field(OUTPUT)).toHaveValue(markup);
  await expect(page.locator("#app img, #app b")).toHaveCount(0);
});

test("pasted text outlasts a reload and being cleared", async ({ app, page }) => {
  await app.open("tab=check");
  await app.field(OUTPUT).fill("a1 b3");
  await expect(app.status).toContainText("Shortest");
  await page.reload();
  await app.button("Clear").click();
  await expect(app.field(OUTPUT)).toHaveValue("");
  await app.button("Undo clear").click();
  await expect(app.field(OUTPUT)).toHaveValue("a1 b3");
});

test("the text has most of the screen, and the board comes with a route, in that route's notation", async ({ app, page }) => {
  await app.open();
  const tab = await page.getByRole("tab", { name: "Test" }).boundingBox();
  await app.showTab("Test");
  expect(await page.getByRole("tab", { name: "Test" }).boundingBox()).toMatchObject({ x: expect.closeTo(tab.x, 0), y: tab.y });
  await expect(app.grid).toHaveCount(0);
  const { width, height } = await app.field(OUTPUT).boundingBox();
  expect([width > 1280 / 2, height > 800 * 0.75]).toEqual([true, true]);

  await app.field(OUTPUT).fill("knightMoves([6,8],[8,8])\n[6,8] [7,10] [8,8]");
  await app.field("Numbers count from").selectOption("1");
  await expect(app.status).toContainText("Illegal");
  await expect(page.locator(".files .label")).toHaveText([..."12345678"]);
  const [header, landing] = [await page.getByRole("banner").boundingBox(), await app.landings("wrong").boundingBox()];
  expect(landing.y).toBeGreaterThanOrEqual(header.y + header.height);
  await expect(app.arrows()).toHaveCSS("color", "rgb(106, 72, 196)");
});

test("a dropped file is opened, and its language can be overruled", async ({ app, page }) => {
  await app.open("tab=check");
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["class Main {}\n// a1 b3"], "Main.java"));
    return data;
  });
  await app.field(OUTPUT).dispatchEvent("drop", { dataTransfer });
  await expect(app.status).toContainText("This looks like Java");
  await expect(page.getByText("knights-travails test -- java Main")).toBeVisible();
  await app.field("Language").selectOption("Output");
  await expect(app.status).toContainText("Shortest");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("choosing a run brings the board into view", async ({ app }) => {
    await app.open("tab=check");
    await app.field(OUTPUT).fill("[a1, b3]\n".repeat(10));
    await app.list("Runs").last().getByRole("button").scrollIntoViewIfNeeded();
    await app.page.mouse.wheel(0, 2000);
    await expect(app.grid).not.toBeInViewport({ ratio: 1 });
    await app.list("Runs").last().getByRole("button").tap();
    await expect(app.grid).toBeInViewport({ ratio: 1 });
  });
});
