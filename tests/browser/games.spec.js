// A game in and a route out, and a lesson for a lecture.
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
  await expect(app.alert).toHaveText("The text has several games, and this is the first.");
});

test("Copy FEN says when it adds a knight", async ({ app, page }) => {
  await app.open("from=a1");
  await app.toggleEditor();
  await app.button("Copy FEN").click();
  await expect(page.getByText("FEN copied, with the knight added")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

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
  await app.showTab("Learn");
  await app.press("ArrowRight PageDown ArrowDown PageUp");
  await app.expectLink("tab=search&step=2");
  await app.field("Ready boards").focus();
  await app.field("Ready boards").selectOption("An overestimate goes wrong");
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
