import { PHONE, expect, test } from "./fixtures.js";

test.use(PHONE);

/** Each returns the latest message, and the control that is wanted next. */
const MOMENTS = {
  async "an answer"(app) {
    await app.open("from=a1&to=h8");
    return [app.status, app.button("Play")];
  },
  async "no route, while painting"(app) {
    await app.open("from=a1&to=h8&walls=b3");
    await app.toggleEditor();
    await app.button("Walls").tap();
    await app.square("c2").tap();
    await expect(app.status).toContainText("No route");
    return [app.status, app.button("Erase"), app.button("black pawn"), app.button("Undo"), app.button("Redo")];
  },
  async "the search's longest sentence"(app) {
    await app.open("from=a1&to=b3&tab=search");
    for (let step = 0; step < 2; step++) await app.button("Step forward").tap();
    await expect(app.status).toContainText("no shorter route exists");
    return [app.status, app.button("Step forward")];
  },
  async "a verdict"(app) {
    await app.open("tab=check");
    await app.field("Your program or its output").fill("b1 c3 e4 f6 d5");
    return [app.status, app.field("Your program or its output"), app.button("Run")];
  },
  async "the start of the drill"(app) {
    await app.open("tab=practice");
    await app.button("Start the drill").tap();
    return [app.status, app.button("Hint")];
  },
  async "a solved exercise of a set"(app) {
    await app.open("set=2!to:b3;from:a1!to:c2;from:a1");
    await app.square("b3").tap();
    return [app.status, app.button("Next")];
  },
  async "a refused hop"(app) {
    await app.open("drill=d5&tab=practice");
    await app.square("f7").tap();
    return [app.alert, app.button("Hint"), app.button("Give up")];
  },
};

for (const [width, height] of [[390, 664], [375, 553]]) {
  test(`at ${width}x${height} the board, the message and the next control are in view together`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    for (const [moment, reach] of Object.entries(MOMENTS)) {
      await page.goto("about:blank");
      for (const part of [app.grid, ...(await reach(app))]) await expect(part, moment).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test("each search's frontier is in view with the board and the step buttons", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  for (const [lesson, list] of [
    ["bfs&step=14", "Queue"],
    ["dfs&step=13", "Stack"],
    ["bidirectional&step=16", "Queue from the target"],
    ["astar&step=7", "Priority queue"],
    ["tour&step=1", "Candidates"],
  ]) {
    await app.open(`from=a1&to=h8&algo=${lesson}`);
    for (const part of [app.grid, app.button("Step forward"), app.list(list).last()]) await expect(part, lesson).toBeInViewport({ ratio: 0.99 });
  }
});

test("the board stays still when a stroke cuts the route off", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open("from=a1&to=h8&walls=b3");
  await app.toggleEditor();
  await app.button("Walls").tap();
  await page.evaluate(() => scrollTo(0, 120));
  const before = await app.grid.boundingBox();
  await app.swipe("b2", "g2");
  await app.expectLink("from=a1&to=h8&walls=b2,c2,d2,e2,f2,g2,b3");
  expect(await app.grid.boundingBox()).toEqual(before);
});

test("a zoomed board opens on the knight, follows it, and keeps its coordinates in sight", async ({ app, page }) => {
  await app.open("from=ac29&to=bl64&size=64x64");
  await app.button("Zoom in").tap();
  await expect(app.knight).toBeInViewport({ ratio: 0.9 });
  await app.button("Jump to start").tap();
  await expect(app.square("ac29")).toBeInViewport({ ratio: 0.9 });
  for (const text of ["ac", "29"]) await expect(page.locator(".label").getByText(text, { exact: true })).toBeInViewport({ ratio: 0.9 });
});

test("two fingers pinch and pan a large board, while one paints", async ({ app }) => {
  await app.open("from=af32&size=64x64");
  await app.toggleEditor();
  await app.button("Walls").tap();
  await app.button("Zoom in").tap();
  const side = async () => (await app.square("af32").boundingBox()).width;
  await expect.poll(side).toBe(44);
  const [x, y] = await app.centre("af32");
  const isAt = (to) => async () => app.centre("af32").then(([x, y]) => Math.hypot(x - to[0], y - to[1]) < 3);

  await app.touch([[x - 40, y], [x + 40, y]], [[x - 60, y], [x + 60, y]]);
  await expect.poll(side).toBe(66);
  await expect.poll(isAt([x, y])).toBe(true);
  await app.touch([[x - 40, y], [x + 40, y]], [[x - 90, y + 70], [x - 10, y + 70]]);
  await expect.poll(isAt([x - 50, y + 70])).toBe(true);
  await app.swipe("af33", "ah33");
  await app.expectLink("from=af32&size=64x64&walls=af33,ag33,ah33");
});

test("a pinch keeps its place when the fingers are lifted before it is rendered", async ({ app }) => {
  await app.open("from=af32&size=64x64");
  await app.button("Zoom in").tap();
  const side = async () => (await app.square("af32").boundingBox()).width;
  await expect.poll(side).toBe(44);
  const [x, y] = await app.centre("af32");
  await app.square("af32").evaluate((target, [x, y]) => {
    const fingers = (...offsets) => offsets.map((offset, identifier) => new Touch({ identifier, target, clientX: x + offset, clientY: y }));
    for (const [type, touches] of [["touchstart", fingers(-40, 40)], ["touchmove", fingers(-42, 42)], ["touchend", []]]) {
      target.dispatchEvent(new TouchEvent(type, { touches, targetTouches: touches, bubbles: true }));
    }
  }, [x, y]);
  await expect.poll(side).toBe(46);
  await expect.poll(async () => (await app.centre("af32"))[0]).toBeCloseTo(x, -1);
});

test("the tap that closes a menu picks no square", async ({ app, page }) => {
  await app.open("from=a1&to=h8");
  await app.openMenu("Appearance");
  await page.touchscreen.tap(...(await app.centre("e7")));
  await expect(app.button("Appearance")).toHaveAttribute("aria-expanded", "false");
  await app.expectLink("from=a1&to=h8");
});
