// Sizes, walls, the other routes, and the distance map.
import { expect, test } from "./fixtures.js";

test("walls are painted by click, drag and key, and the route follows", async ({ app, page }) => {
  await app.open("from=a1&to=h8");
  await app.toggleEditor();
  await app.button("Walls").click();
  await app.pick("b3");
  await expect(app.moves.first()).toHaveText("1. Nc2");
  await app.drag("a5", "d5");
  await app.expectLink("from=a1&to=h8&walls=b3,a5,b5,c5,d5");
  await app.drag("b5", "c5");
  await app.square("h1").focus();
  await app.press("w");
  await app.expectLink("from=a1&to=h8&walls=h1,b3,a5,d5");
  await app.pick("a1");
  await expect(app.alert).toHaveText("a1 is the start, so it cannot be a wall.");
  await page.goBack();
  await page.goBack();
  await app.expectLink("from=a1&to=h8&walls=b3,a5,b5,c5,d5");
  await app.button("Clear walls").click();
  await app.toggleEditor();
  await expect(app.grid).toHaveCSS("cursor", "pointer");
  await app.pick("e4");
  await app.expectLink("from=e4");
});

test("any edit can be undone, reset included", async ({ app }) => {
  const link = "from=a1&to=j12&size=10x12&walls=b3";
  await app.open(link);
  await app.button("Reset").click();
  await app.expectLink("");
  await app.button("Undo").click();
  await app.expectLink(link);
  await app.press("Control+Shift+z");
  await app.expectLink("");
  await app.press("Control+z");
  await app.expectLink(link);
});

test("resizing says what it dropped, and a bad size loses nothing", async ({ app, page }) => {
  await app.open("from=a1&to=h8&walls=b3,h2");
  await app.toggleEditor();
  for (const [text, cause] of [["0", "from 1 to 64"], ["65", "from 1 to 64"], ["99999999999999999999", "from 1 to 64"]]) {
    await app.enter("Width", text);
    await expect(app.alert).toContainText(cause);
    await app.expectLink("from=a1&to=h8&walls=h2,b3");
  }
  await app.enter("Width", "5");
  await expect(app.alert).toContainText("the target h8, 1 wall");
  await expect(page.getByRole("gridcell")).toHaveCount(40);
});

test("routes are stepped through, jumped to, and shown all at once", async ({ app, page }) => {
  await app.open("from=a1&to=h8");
  await expect(page.getByText("of 108 shortest")).toBeVisible();
  await app.button("Previous route").click();
  await app.expectLink("from=a1&to=h8&route=108");
  await app.enter("Route", "109");
  await expect(app.alert).toContainText("from 1 to 108");
  await app.open("from=a1&to=d4&route=2");
  await expect(app.moves).toHaveText(["1. Nc2", "2. Nd4"]);
  await app.field("All routes").check();
  await expect(page.locator("[data-layer=lines] path")).toHaveAttribute("d", /^(M[\d ]+){4}$/);
});

test("the last of half a trillion routes opens from a link", async ({ app, page }) => {
  await app.open("from=a1&to=bl64&size=64x64&route=538257874440");
  await expect(page.getByText("of 5.3…×10¹¹ shortest")).toBeVisible();
  await expect(app.moves.first()).toHaveText("1. Nc2");
  await app.button("Zoom in").click();
  await app.pick("ba3");
  expect((await app.square("ba3").boundingBox()).width).toBe(44);
  await app.expectLink("from=ba3&size=64x64");
});

test("a link with thousands of walls loads whole", async ({ app, page }) => {
  const walls = Array.from({ length: 3000 }, (_, index) => `${index % 64},${10 + Math.floor(index / 64)}`);
  await app.open(`from=a1&to=h8&size=64x64&walls=${walls.join(",")}`);
  await expect(app.status).toHaveText("a1 to h8: 6 moves");
  await expect(page.locator("[data-square][aria-label$=wall]")).toHaveCount(3000);
});

test("the distance map numbers each square and has a legend", async ({ app, page }) => {
  await app.open("from=a1");
  await app.field("Distance map").check();
  await expect(page.locator("[data-layer=marks]")).toHaveText(/^3232345\d{56}$/);
  await expect(app.square("b2")).toHaveAccessibleName("b2, 4 moves away");
  await expect(app.list("Distance scale")).toHaveText([..."0123456"]);
});

test("no route gives the reason and shows what can be reached", async ({ app, page }) => {
  await app.open("from=a1&to=b2&size=3x3");
  await expect(app.status).toHaveText(/^No route: no square of the 3x3 board/);
  await expect(page.getByRole("gridcell", { name: "reachable" })).toHaveCount(7);
});
