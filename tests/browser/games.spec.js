// A game in and a route out, and a lesson for a lecture.
import { readFileSync } from "node:fs";
import { PHONE, expect, test } from "./fixtures.js";

const GAME = '[Event "Club"]\n\n1. d4 d5 2. c4 e6 {a <b>comment</b>} 3. Nc3 Nf6 (3... c6) 4. Bg5 Be7 1/2-1/2';
const FORK = "rb2k3/8/8/8/8/2N5/8/4K3_w";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function paste(app, text) {
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await app.press("ControlOrMeta+v");
}

test("a pasted game is stepped through, outlasts a reload, and its route goes out as PGN", async ({ app, page }) => {
  await app.open();
  await paste(app, GAME);
  await expect(app.list("Game")).toHaveCount(8);
  await app.button("Previous move").click();
  await page.reload();
  await expect(app.list("Game").and(page.locator("[aria-current]"))).toHaveText("4. Bg5");
  await app.pick("f6 e4");
  await expect(page.getByText("uncovers the queen on d8 to the bishop on g5")).toBeVisible();
  await app.share("Copy as PGN");
  await expect.poll(app.clipboard).toContain("b KQkq - 3 4\"]\n\n{ [%cal Gf6e4] } *");
  await app.openMenu("Share");
  const address = await page.getByRole("link", { name: "Open in lichess" }).getAttribute("href");
  expect(decodeURIComponent(address)).toBe(`https://lichess.org/analysis/pgn/${await app.clipboard()}`);
  await app.press("Escape ArrowRight");
  await expect(app.square("e7")).toHaveAccessibleName("e7, black bishop");
  await expect(page.getByText("uncovers")).toHaveCount(0);
});

test("a game can be pasted into From, or into the field that Share leads to", async ({ app }) => {
  await app.open();
  await app.field("From").focus();
  await paste(app, "1. e4 e5 2. Nf3");
  await expect(app.list("Game")).toHaveCount(3);
  await expect(app.field("From")).toHaveValue("");
  await app.share("Paste a position or a game");
  await expect(app.field("Position (FEN)")).toBeFocused();
  await paste(app, `${GAME}\n\n${GAME}`);
  await expect(app.list("Game")).toHaveCount(8);
  await expect(app.field("Position (FEN)")).toHaveCount(0);
  await expect(app.list("Game").last().getByRole("button")).toBeFocused();
});

test("a study opens on its first game, and another is chosen by name", async ({ app, page }) => {
  await app.open();
  await paste(app, `[Event "Intro"]\n\n{ Welcome } *\n\n${GAME}\n\n[Event "<b>Short</b>"]\n\n1. e4 *`);
  await expect(app.list("Game")).toHaveCount(8);
  await app.field("Choose a game").selectOption({ label: "3. <b>Short</b>" });
  await app.expectLink("fen=rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR_b");
  await page.reload();
  await expect(app.list("Game")).toHaveText(["1. e4"]);
  await expect(app.field("Choose a game").locator("option:checked")).toHaveText("3. <b>Short</b>");
});

test("the arrows step a game after a click on the board, and lose no repeat", async ({ app, page }) => {
  const current = app.list("Game").and(page.locator("[aria-current]"));
  await app.open();
  await paste(app, GAME);
  await app.pick("g1");
  await app.press("ArrowLeft");
  await expect(current).toHaveText("4. Bg5");
  await page.evaluate(() => {
    for (let repeat = 0; repeat < 4; repeat += 1) {
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true }));
    }
  });
  await expect(current).toHaveText("2. c4");
  await app.press("ArrowUp ArrowLeft");
  await expect(app.square("f2")).toBeFocused();
  await expect(current).toHaveText("2. c4");
});

test("a knight of the position is dragged without a click first", async ({ app }) => {
  await app.open(`fen=${FORK}`);
  await app.square("c3").dragTo(app.square("c7"), { steps: 4 });
  await app.expectLink(`from=c3&to=c7&fen=${FORK}`);
});

test("a print is one page, either way up, with or without its answer", async ({ app, page }) => {
  await app.open();
  await paste(app, GAME);
  await app.pick("g1 h5");
  for (const worksheet of [false, true]) {
    await app.openMenu("Share");
    await page.getByLabel("Worksheet").setChecked(worksheet);
    await app.press("Escape");
    for (const format of ["A4", "Letter"]) {
      for (const landscape of [false, true]) {
        const margin = { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" };
        const pdf = await page.pdf({ format, landscape, margin });
        expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), `${format} ${landscape} ${worksheet}`).toHaveLength(1);
      }
    }
  }
});

test("a board that is full of pieces is answered, and gets them all", async ({ app }) => {
  const link = readFileSync(new URL("../cases/slow-position-link.txt", import.meta.url), "utf8");
  await app.open(link.trim().slice(1));
  await expect(app.status).toContainText("b3 loses material to the queen on c4");
  await expect(app.square("bl1")).toHaveAccessibleName(/^bl1, black queen/);
});

test("Copy FEN says when it adds a knight", async ({ app, page }) => {
  await app.open("from=a1");
  await app.toggleEditor();
  await app.button("Copy FEN").click();
  await expect(page.getByText("FEN copied, with the knight added")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("a paste shows the board, and the chosen move stays in view when the phone is turned", async ({ app, page }) => {
    await app.open();
    await app.share("Paste a position or a game");
    await paste(app, `1. ${"Nf3 Nf6 Ng1 Ng8 ".repeat(20)} e4`);
    await expect(app.square("a8")).toBeInViewport({ ratio: 0.99 });
    const current = app.list("Game").and(page.locator("[aria-current]"));
    for (const [width, height] of [[844, 390], [390, 664]]) {
      await page.setViewportSize({ width, height });
      await expect(current).toBeInViewport({ ratio: 0.9 });
    }
  });

  test("the forks are in view, and one that loses the knight is marked", async ({ app }) => {
    await app.open(`from=c3&fen=${FORK}`);
    const fork = app.page.getByRole("group", { name: "Forks" }).getByRole("button");
    await expect(fork).toHaveText("c7? in 2");
    await expect(fork).toHaveAccessibleName("c7 in 2 moves, but the bishop on b8 wins the knight");
    await expect(fork).toBeInViewport({ ratio: 0.99 });
  });
});

test("a clicker steps a ready board, wherever the focus is outside a field or the board", async ({ app, page }) => {
  await app.open();
  await app.explore();
  await app.press("ArrowRight PageDown ArrowDown PageUp");
  await app.expectLink("tab=search&step=2");
  await app.field("Algorithm").focus();
  await app.field("Algorithm").selectOption("An overestimate goes wrong");
  await app.press("PageDown");
  await app.expectLink("from=b2&to=h5&tab=search&algo=astar&heuristic=manhattan&step=1");
  await app.square("a1").focus();
  await app.press("ArrowRight");
  await expect(app.square("b1")).toBeFocused();
  await expect(page).toHaveURL(/step=1$/);
  await app.field("Heuristic").selectOption("rough");
  await app.button("Jump to end").click();
  await expect(app.status).toContainText("shortest route: 3 moves");
});

test("the embed's snippet shows that step, with its frontier", async ({ app, page }) => {
  await app.open("from=a1&to=h8&tab=search&step=1");
  await app.share("Copy embed code");
  await expect.poll(app.clipboard).toContain("<iframe");
  const snippet = await app.clipboard();
  const { width, height, src } = await page.evaluate((snippet) => {
    const { width, height, src } = new DOMParser().parseFromString(snippet, "text/html").querySelector("iframe");
    return { width: Number(width), height: Number(height), src };
  }, snippet);
  await page.setViewportSize({ width, height });
  await page.goto(src);
  await expect(page.getByRole("tab")).toHaveCount(0);
  await expect(app.list("Queue")).toHaveText(["b3 1", "c2 1"]);
  await expect(app.list("Queue").last()).toBeInViewport();
});
