// Controls stay put, and a gesture does only what was meant.
import { PHONE, expect, test } from "./fixtures.js";

test("dots show the first hops, and the controls wait for a route", async ({ app, page }) => {
  await app.open();
  await app.pick("a1");
  await expect(page.getByRole("gridcell", { name: "reachable" })).toHaveCount(2);
  await expect(app.button("Play")).toHaveCount(0);
});

test("the example's knight can be dragged", async ({ app }) => {
  await app.open();
  await app.drag("b1", "c2", "d2");
  await app.expectLink("from=d2&to=f6");
});

test("ten clicks on the spot of Next route are ten routes", async ({ app, page }) => {
  await app.open("from=a1&to=h8&size=10x12&walls=d4,a9,b9,c9,d9");
  const { x, y } = await app.button("Next route").boundingBox();
  for (let click = 0; click < 10; click++) await page.mouse.click(x + 10, y + 10);
  await expect(app.field("Route")).toHaveValue("11");
});

test("a click on the board closes a menu, and does no more", async ({ app, page }) => {
  await app.open("from=a1&to=h8");
  await app.openMenu("Share");
  await page.mouse.click(...(await app.centre("c3")));
  await expect(app.button("Share")).toHaveAttribute("aria-expanded", "false");
  await expect(app.status).toHaveText("a1 to h8: 6 moves");
});

test("choosing Walls leaves a zoomed board where it was", async ({ app, page }) => {
  await app.open("from=a1&size=40x40");
  await app.button("Zoom in").click();
  await app.toggleEditor();
  await app.square("an40").scrollIntoViewIfNeeded();
  await app.button("Walls").click();
  await expect(page.getByText("Two fingers zoom and pan.")).toBeVisible();
  await expect(app.square("an40")).toBeInViewport();
});

test("Undo goes on from where Back has led, wherever the focus is", async ({ app, page }) => {
  await app.open();
  await app.pick("a1 h8 b1 c3 d4 e6");
  await page.goBack();
  await expect(app.status).toHaveText("b1 to c3: 1 move");
  await page.mouse.click(5, 400);
  await app.press("Control+z");
  await expect(app.status).toHaveText("a1 to h8: 6 moves");
});

test("a new pair that the history refused still gets an entry of its own", async ({ app, page }) => {
  await app.open("from=a1&to=b3");
  await page.evaluate(() => void (history.pushState = () => {}));
  await app.pick("c1 h8");
  await page.evaluate(() => delete history.pushState);
  await app.expectLink("from=c1&to=h8");
  await page.goBack();
  await app.expectLink("from=a1&to=b3");
});

test("Escape cancels a drag, and Ctrl+Home and Ctrl+End go to the corners", async ({ app, page }) => {
  await app.open("from=a1&to=h8");
  await page.mouse.move(...(await app.centre("a1")));
  await page.mouse.down();
  await page.mouse.move(...(await app.centre("d4")));
  await app.press("Escape");
  await page.mouse.up();
  await expect(app.status).toHaveText("a1 to h8: 6 moves");
  await app.press("Control+Home");
  await expect(app.square("a8")).toBeFocused();
  await app.press("Control+End");
  await expect(app.square("h1")).toBeFocused();
});

test("Dismiss puts the field right, and keeps the keyboard's place", async ({ app, page }) => {
  await app.open("from=a1&to=h8");
  await app.enter("To", "z9");
  await app.button("Dismiss").press("Enter");
  await expect(app.field("To")).toHaveValue("h8");
  await expect(page.locator(":focus").getByRole("status")).toBeVisible();
});

test("the browser's bars follow the Dark choice", async ({ app, page }) => {
  await app.open();
  await app.prefer("Page", "Dark");
  const colours = page.locator("meta[name=theme-color]");
  const inForce = () => colours.evaluateAll((all) => all.filter(({ media }) => matchMedia(media).matches).map(({ content }) => content));
  await expect.poll(inForce).toEqual(["#161513"]);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("To stays where it is once From has been typed", async ({ app }) => {
    await app.open();
    await app.field("From").fill("a1");
    const before = await app.field("To").boundingBox();
    await app.field("To").tap();
    await expect(app.status).toContainText("Knight on a1");
    expect((await app.field("To").boundingBox()).y).toBe(before.y);
  });

  test("the moves begin with a whole one, and follow Jump to start", async ({ app, page }) => {
    await app.open("from=a1&to=bl64&size=64x64&route=1");
    await expect(app.button("Next route")).toBeInViewport({ ratio: 1 });
    const isCutAtLeft = (list) => {
      const edge = list.getBoundingClientRect().left;
      return [...list.children].some((move) => move.getBoundingClientRect().left < edge - 1 && move.getBoundingClientRect().right > edge + 1);
    };
    await expect(app.moves.last()).toBeInViewport({ ratio: 0.95 });
    await expect.poll(() => page.getByRole("list", { name: "Moves" }).evaluate(isCutAtLeft)).toBe(false);
    await app.button("Jump to start").tap();
    await expect(app.moves.first()).toBeInViewport({ ratio: 0.95 });
  });

  test("large text does not overprint the menus", async ({ app, page }) => {
    await app.open();
    await page.addStyleTag({ content: ":root { font-size: 200% !important; }" });
    const title = await page.locator("h1").boundingBox();
    const share = await app.button("Share").boundingBox();
    expect(share.x >= title.x + title.width || share.y >= title.y + title.height).toBe(true);
  });
});
