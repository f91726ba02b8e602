// Stars, sets, today's five, and chess sense.
import jsQR from "jsqr";
import { App, expect, test } from "./fixtures.js";

const NAJDORF = "rnbqkb1r/1p3ppp/p2p1n2/4p3/4P3/1NN5/PPP2PPP/R1BQKB1R_w";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("stars are placed with their tool, collected, and set as an exercise with a par", async ({ app, page }) => {
  await app.open("from=a1&fen=8/8/8/2p5/8/8/8/8_w");
  await app.toggleEditor();
  await app.button("Star").click();
  await app.pick("d7 c5");
  await expect(app.status).toHaveText("2 stars: 3 moves");
  await expect(app.moves).toHaveText(["1. Nb3", "2. Nxc5", "3. Nd7"]);
  await app.explore();
  await expect(page.getByText("This tab cannot show stars")).toBeVisible();
  await app.showTab("Practice");
  await expect(page.getByText("0 moves · par 3")).toBeVisible();
  await app.field("Show legal hops").check();
  await expect(app.square("c2")).toHaveAccessibleName("c2, reachable");
  const hint = await app.button("Hint").boundingBox();
  await app.pick("b3 c5 d7");
  await expect(app.square("c5")).toHaveAccessibleName("c5, black pawn, star collected");
  await expect(app.list("A best route")).toHaveCount(0);
  expect(await app.button("Next").boundingBox()).toEqual(hint);
});

test("a position offers its outposts, flags a lost knight, and has three steps of safety", async ({ app, page }) => {
  await app.open(`from=c3&fen=${NAJDORF}`);
  await page.getByRole("group", { name: "Outposts" }).getByRole("button", { name: "d5 in 1 move" }).click();
  await app.radio("Safety", "Never attacked").check();
  await expect(app.status).toContainText("No route");
  await app.radio("Safety", "Even trades").check();
  await expect(app.status).toHaveText("c3 to d5: 1 move");
  await app.expectLink(`from=c3&to=d5&fen=${NAJDORF}&trades=1`);
  await app.radio("Safety", "Off").check();
  await app.pick("e8");
  await expect(app.moves).toHaveText(["1. Nb5", "2. Nxd6+"]);
  await expect(page.getByText("Hop 1 loses the knight on b5 to the pawn on a6.")).toBeVisible();
});

test("the pin and the hatching are explained on paper, and the pin in Practice", async ({ app, page }) => {
  const pin = page.getByText("The knight is pinned").filter({ visible: true });
  await app.open("from=e2&to=h7&fen=4r3/8/8/8/8/8/4N3/4K3_w&safe=1");
  await page.emulateMedia({ media: "print" });
  for (const remark of [pin, page.getByText("The hatched squares are attacked")]) await expect(remark).toBeVisible();
  await page.emulateMedia({ media: "screen" });
  await app.showTab("Practice");
  await expect(pin).toBeVisible();
});

test("a coach's set becomes one link, and sheets of six with a key", async ({ app, page, browser }) => {
  await app.open("from=a1&to=b3");
  await app.share("Add to my set");
  await app.showTab("Practice");
  for (const name of ["Menu", "Make a set", "Generate 12", "Remove 13", "Move 1 down", "Move 2 up"]) await app.button(name).click();
  await app.enter("Title", "<i>Week 1</i> & more");
  await app.button("Copy set link").click();
  await expect.poll(app.clipboard).toContain("set=12!");
  for (const format of ["A4", "Letter"]) {
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(3);
  }
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("Take the knight from a1 to b3. Par: 1 move.")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Answer key: <i>Week 1</i> & more" })).toBeVisible();

  const pupil = new App(await browser.newPage(), app.url);
  await pupil.page.goto(await app.clipboard());
  await pupil.pick("b3");
  await pupil.button("Next").click();
  await expect(pupil.page.getByRole("banner")).toContainText("<i>Week 1</i> & more2 of 12");
  await pupil.page.close();
});

test("24 mazes fit Letter with margins of 14 mm, and each sheet's QR code is the set's link", async ({ app, page }) => {
  await app.open("tab=practice&maker=1");
  await app.field("Kind").selectOption("maze");
  await app.field("Difficulty").selectOption("hard");
  for (const name of ["Generate 12", "Generate 12", "Copy set link"]) await app.button(name).click();
  await expect.poll(app.clipboard).toContain("set=24!wallmap:");
  await page.addStyleTag({ content: "@page { margin: 14mm; }" });
  expect((await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(5);

  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".answer #route")).toHaveCount(24);
  const codes = page.getByRole("img", { name: "QR code of the set's link" });
  await expect(codes).toHaveCount(4);
  const { data, side } = await codes.last().evaluate((code) => {
    const side = (code.viewBox.baseVal.width + 8) * 3;
    const context = new OffscreenCanvas(side, side).getContext("2d");
    context.fillStyle = "#fff";
    context.fillRect(0, 0, side, side);
    context.setTransform(3, 0, 0, 3, 12, 12);
    context.fillStyle = "#000";
    context.fill(new Path2D(code.firstChild.getAttribute("d")));
    return { data: [...context.getImageData(0, 0, side, side).data], side };
  });
  expect(jsQR(Uint8ClampedArray.from(data), side, side).data).toBe(await app.clipboard());
});

test("the maker outlasts a reload, holds back a long title, and warns when it cannot store", async ({ app, page }) => {
  await app.open("tab=practice");
  for (const name of ["Make a set", "Generate 6"]) await app.button(name).click();
  await page.reload();
  await app.enter("Title", "x".repeat(81));
  await expect(app.alert).toHaveText("A title has at most 80 characters, and this one has 81.");
  await expect(app.button("Copy set link")).toBeDisabled();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await app.enter("Title", "Week 1");
  await expect(app.alert).toContainText("not storing the set");
  await app.enter("Open a set's link", `${app.url}#title=Week~202&set=1!to:b3;from:a1`);
  await expect(app.field("Title")).toHaveValue("Week 2");
  await expect(app.list("Your set")).toHaveCount(1);
});

test("week 2 does not cost week 1, the focus follows a moved exercise, and a trial outlasts a reload", async ({ app, page }) => {
  await app.open("tab=practice&maker=1");
  await app.button("Generate 6").click();
  await app.field("Title").pressSequentially("Week 1");
  await app.button("New set").click();
  await expect(app.field("Title")).toHaveValue("");
  await app.enter("Open a set's link", `${app.url}#title=Week~202&set=3!to:b3;from:a1!to:c2;from:a1!to:d4;from:a1`);
  await app.button("Move 1 down").focus();
  await app.press("Enter Enter");
  await expect(app.button("Move 3 down")).toBeFocused();
  await app.button("3. a1 to b3, par 1").click();
  await app.pick("h8 g6");
  await app.button("Use the board as 3").click();
  await expect(app.list("Your set")).toHaveText([/a1 to c2/, /a1 to d4/, /h8 to g6/]);

  await app.button("Try it").click();
  await page.reload();
  await app.pick("c2");
  await page.getByRole("link", { name: "Back to my set" }).click();
  expect(await page.evaluate(() => localStorage.getItem("knights-travails:scores"))).toBeNull();
  await app.button("Week 1, 6 exercises").click();
  await expect(app.list("Your set")).toHaveCount(6);
});

for (const [link, label, text] of [
  ["tab=practice&maker=1", "Title", "Week 1"],
  ["tab=practice&maker=1", "Title", "x".repeat(81)],
  ["tab=practice&exercise=score&set=1!to:b3;from:a1", "Name", "Ada"],
  ["from=a1", "To", "h"],
]) {
  test(`${text.length} letters in ${label} outlast a reload while it has the focus`, async ({ app, page }) => {
    await app.open(link);
    await app.field(label).pressSequentially(text);
    await page.reload();
    await expect(app.field(label)).toHaveValue(text);
  });
}

test("a call that is half typed outlasts a reload", async ({ app, page }) => {
  await app.open("tab=check");
  await app.field("Your program or its output").fill("function go(a, b) { return [a, b]; }");
  await expect(app.status).toContainText("Press Run");
  await page.getByText("Options").click();
  await app.field("Call").pressSequentially("go({from}");
  await page.reload();
  await expect(app.field("Call")).toBeFocused();
  await expect(app.field("Call")).toHaveValue("go({from}");
});

test("a tour's size is chosen beside it, and Reset starts it again", async ({ app }) => {
  await app.open("from=a1&drill=tour&tab=practice");
  await app.field("Board size").selectOption("5x5");
  await app.pick("b3");
  await expect(app.status).toContainText("23 squares to go");
  await app.button("Reset").click();
  await expect(app.status).toContainText("on a1, with 24 squares to go");
});

test("a printed answer has a ring on its target", async ({ app, page }) => {
  await app.open("from=a1&to=h8");
  await expect(page.locator(".ring")).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".ring")).toBeVisible();
});

test.describe("where it is already tomorrow", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("today's five go by the local date, and end on a score and a day streak", async ({ app, page }) => {
    await page.clock.setFixedTime(new Date("2026-12-25T20:00:00Z"));
    await app.open("tab=practice");
    await app.button("Today's five").click();
    for (let place = 1; place <= 5; place++) {
      await expect(page.getByText(`${place} of 5`, { exact: true })).toBeVisible();
      for (const name of ["Give up", "Next"]) await app.button(name).click();
    }
    await expect(page.getByText("1 day in a row")).toBeVisible();
    await app.button("Copy score").click();
    await expect.poll(app.clipboard).toMatch(/^Today's five, 2026-12-26\n✗{5}\n0 of 5 solved/);
  });
});
