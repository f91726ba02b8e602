// The board's looks, and the ways to show it to someone else.
import { readFile } from "node:fs/promises";
import { App, FOUR_KNIGHTS, expect, test } from "./fixtures.js";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function download(app, item) {
  const [file] = await Promise.all([app.page.waitForEvent("download", { timeout: 90_000 }), app.share(item)]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/** The browser's own decoder plays the GIF. It gives the colours at `points`, as shares of the width, in its first and last frames. */
const playGif = ({ page }, bytes, points) => page.evaluate(async ([base64, points]) => {
  const decoder = new ImageDecoder({ data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)), type: "image/gif" });
  await Promise.all([decoder.completed, decoder.tracks.ready]);
  const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
  const coloursIn = async (frameIndex) => {
    const { image } = await decoder.decode({ frameIndex });
    const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
    context.drawImage(image, 0, 0);
    return points.map(([x, y]) => [...context.getImageData(x * image.displayWidth, y * image.displayWidth, 1, 1).data].slice(0, 3));
  };
  return { frameCount, repetitionCount, first: await coloursIn(0), last: await coloursIn(frameCount - 1) };
}, [bytes.toString("base64"), points]);

test("a swatch changes the board in one tap, stays put, and is kept", async ({ app, page, context }) => {
  await app.open("from=a1&to=h8");
  const night = app.radio("Board theme", "Night");
  const place = await night.boundingBox();
  await night.dblclick();
  await expect(app.square("c1")).toHaveCSS("background-color", "rgb(35, 40, 51)");
  expect(await night.boundingBox()).toEqual(place);
  await app.openMenu("Appearance");
  await expect(page.getByRole("radiogroup", { name: "Board theme" })).toHaveCount(1);
  await expect(night).toBeChecked();
  const other = new App(await context.newPage(), app.url);
  await other.open();
  await expect(other.radio("Board theme", "Night")).toBeChecked();
});

test("a piece that can be taken has no dot on it", async ({ app, page }) => {
  await app.open(`from=f3&fen=${FOUR_KNIGHTS}_w`);
  await expect(page.locator("[data-capture]")).toHaveAttribute("data-capture", "e5");
  await expect(page.locator("[data-layer=marks] path[stroke-linecap]").last()).toHaveAttribute("d", /^(M[^M]+){4}$/);
});

test("a losing route offers the safe one, and Undo comes back", async ({ app, page }) => {
  await app.open("from=c1&to=a5&fen=8/8/8/8/p7/3p4/8/8_w");
  await expect(app.status).toHaveText("c1 to a5: 2 moves");
  await app.button("Safe in 4").dblclick();
  await expect(app.status).toHaveText("c1 to a5: 4 moves");
  await expect(page.locator(".wrong")).toHaveCount(0);
  await expect(app.grid.locator(":focus")).toHaveCount(1);
  await app.button("Undo").click();
  await expect(app.button("Safe in 4")).toBeVisible();
});

test("the distance map is in the link, the picture, the print and a frame", async ({ app, page }) => {
  await app.open("from=a1&to=h8&view=routes");
  await expect(app.field("All routes")).toBeChecked();
  await app.field("Distance map").check();
  await app.expectLink("from=a1&to=h8&view=distances");
  const { name, bytes } = await download(app, "Download SVG");
  expect(name).toBe("knight-a1-h8-distances.svg");
  await expect(app.square("b2")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  const tints = await page.locator("[data-layer=tints] path").evaluateAll((paths) => paths.map((path) => path.getAttribute("fill")));
  expect(tints.filter((tint) => bytes.includes(`fill="${tint}"`))).toHaveLength(7);
  await page.emulateMedia({ media: "print" });
  await expect(app.list("Distance scale").last()).toBeVisible();
  await page.emulateMedia({ media: "screen" });
  await app.share("Copy embed code");
  await expect.poll(app.clipboard).toContain(`src="${app.url}#from=a1&amp;to=h8&amp;view=distances&amp;embed=1"`);
  await app.open("from=a1&to=h8&view=distances&embed=1");
  await expect(app.list("Distance scale")).toHaveCount(7);
});

test("a GIF loops, in the chosen theme, with the knight on its start and then on its target", async ({ app, page, host }) => {
  await app.open("from=a1&to=h8");
  await app.radio("Board theme", "Night").check();
  expect(host.sent.filter(({ name }) => name.startsWith("gif"))).toEqual([]);
  const { name, bytes } = await download(app, "Download GIF");
  await expect(page.getByText("GIF downloaded")).toBeVisible();
  expect(name).toBe("knight-a1-h8.gif");
  // The picture is 910 units wide, of which the margin takes 55.
  const onKnight = (file, rank) => [(55 + file * 100 + 52) / 910, (55 + (7 - rank) * 100 + 66) / 910];
  const { frameCount, repetitionCount, first, last } = await playGif(app, bytes, [onKnight(0, 0), onKnight(7, 7), onKnight(6, 0)]);
  expect([frameCount, repetitionCount]).toEqual([37, Infinity]);
  const isWhite = (colour) => colour.every((channel) => channel > 240);
  expect([first.map(isWhite), last.map(isWhite)]).toEqual([[true, false, false], [false, true, false]]);
  [35, 40, 51].forEach((channel, index) => expect(Math.abs(last[2][index] - channel)).toBeLessThan(5));
});

test("a long GIF shows its progress, is of the board as it was, and is under 2 MB", async ({ app, page }) => {
  await app.open("from=a1&stars=a8,h8,h1,d4,e5,b2,g7,g2,b7,d5,e4,a4&walls=c3,f6,c6,f3,d2,e7");
  await app.radio("Board theme", "Marble").check();
  const downloading = download(app, "Download GIF");
  await expect(page.getByRole("progressbar", { name: "Making the GIF" })).toBeVisible();
  await app.button("Reset").click();
  await app.expectLink("");
  const { name, bytes } = await downloading;
  expect(name).toBe("knight-a1-stars.gif");
  expect(bytes.length).toBeLessThan(2_000_000);
});

for (const missing of [/gif-encoder-loader/, /gif-encoder_bg/]) {
  test(`without ${missing} the page says so, and the next try works`, async ({ page, host }) => {
    const app = new App(page, host.url);
    host.missing = missing;
    await app.open("from=a1&to=b3");
    await app.share("Download GIF");
    await expect(app.alert).toContainText("The GIF could not be made");
    await expect(page.locator("#failure")).toBeHidden();
    host.missing = /^$/;
    expect((await download(app, "Download GIF")).name).toBe("knight-a1-b3.gif");
    await expect(app.alert).toHaveCount(0);
  });
}

test("only Safari is told that it clears storage", async ({ app, browser }) => {
  const iPhone = new App(await browser.newPage({ userAgent: IPHONE }), app.url);
  for (const [visitor, count] of [[app, 0], [iPhone, 1]]) {
    await visitor.open("tab=practice&maker=1");
    await visitor.button("Generate 6").click();
    await expect(visitor.page.getByText("Keep the link")).toBeVisible();
    await expect(visitor.page.getByText("seven days")).toHaveCount(count);
  }
  await iPhone.page.close();
});

test("the maker's Edit brings the board's tools, and the focus goes with it", async ({ app, page }) => {
  await app.open("tab=practice&maker=1");
  const tools = page.getByRole("group", { name: "Board tools" });
  for (const count of [1, 0]) {
    await app.button("Edit").press("Enter");
    await expect(tools).toHaveCount(count);
    await expect(app.button("Edit")).toBeFocused();
  }
});

test("at 740x340 no label touches the next, or the ring around it", async ({ app, page }) => {
  await page.setViewportSize({ width: 740, height: 340 });
  await app.open("from=a1&to=h8&size=16x16");
  await app.openMenu("Appearance");
  const spare = await page.locator(".tool, [aria-label=Appearance] label > span").evaluateAll((labels) => labels.map((label) => {
    const range = document.createRange();
    range.selectNodeContents([...label.childNodes].findLast((node) => node.nodeType === Node.TEXT_NODE && node.data));
    return [label.textContent, label.clientWidth - range.getBoundingClientRect().width];
  }));
  expect(spare.length).toBeGreaterThan(20);
  expect(spare.filter(([, pixels]) => pixels < 1)).toEqual([]);
});
