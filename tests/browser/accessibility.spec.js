import { readFile } from "node:fs/promises";
import { violations } from "./axe.js";
import { FOUR_KNIGHTS, expect, test } from "./fixtures.js";

/** Each tab at its busiest. */
const SCENES = {
  async Route(app) {
    await app.open(`from=f3&to=f5&walls=a4&fen=${FOUR_KNIGHTS}_w&safe=1`);
    await app.field("Distance map").check();
    await app.enter("To", "z9");
    await app.toggleEditor();
  },
  async Learn(app) {
    await app.open("from=d4&to=h8&walls=c6&tab=search");
    await app.field("Search step").fill("12");
  },
  async "the lesson's graph"(app) {
    await app.open("lesson=2");
    for (const name of ["Pull it apart", "Show me"]) await app.button(name).press("Enter");
  },
  async "the lesson's queue"(app) {
    await app.open("lesson=5");
    await app.pick("a1 b3 c2 d1");
  },
  async "the lesson's parents"(app) {
    await app.open("lesson=7");
    await app.pick("d2");
  },
  async "the search tree"(app) {
    await app.open("from=a1&to=h8&algo=bidirectional&step=12");
    await app.button("Tree").click();
  },
  async Test(app) {
    await app.open("tab=check");
    await app.field("Your program or its output").fill("[b1, c3, e4, f6, d5]\n".repeat(12));
  },
  async "a program's report"(app) {
    await app.open("tab=check");
    const right = await readFile(new URL("../programs/knight.js", import.meta.url), "utf8");
    await app.field("Your program or its output").fill(right.replace("[-2, 1], ", ""));
    await app.button("Run").click();
    await expect(app.status).toContainText("3,434 of 4,096 pairs", { timeout: 60_000 });
  },
  async "a position's ideas"(app) {
    await app.open(`from=f3&fen=${FOUR_KNIGHTS}_w`);
  },
  async "the set maker"(app) {
    await app.open("tab=practice");
    await app.button("Make a set").click();
    await app.button("Generate 6").click();
  },
  async Practice(app) {
    await app.open("drill=d5&tab=practice");
    await app.pick("g6 f8");
    await app.button("Give up").click();
  },
};

/** A set has no menu of themes. */
const SET_SCENES = {
  async "a solved exercise"(app) {
    await app.open("set=2!to:b3;from:a1!to:c2;from:a1");
    await app.pick("b3");
  },
  async "a score"(app) {
    await app.open("exercise=score&set=2!to:b3;from:a1!to:c2;from:a1");
    await app.enter("Name", "Ada");
    for (const name of ["Someone else", "New card", "Give up", "Score"]) await app.button(name).click();
  },
  async "the cards"(app) {
    await app.open("set=2!to:b3;from:a1!to:c2;from:a1");
    for (const name of ["Give up", "Someone else"]) await app.button(name).click();
  },
};

const SCHEMES = ["light", "dark"];
const THEMES = ["wood", "meadow", "ocean", "heather", "marble", "night", "contrast", "print"];
/** A theme changes only colours, and only these rules look at those. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

async function expectNoViolations(page, scene, rules) {
  for (const colorScheme of SCHEMES) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(page, rules), `${scene}, ${colorScheme}`).toEqual([]);
  }
}

/** As if in another tab, which leaves the scene as it is. */
async function chooseTheme(page, theme) {
  await page.evaluate(([key, value]) => {
    localStorage.setItem(key, value);
    dispatchEvent(new StorageEvent("storage", { key }));
  }, ["knights-travails:preferences", `v=1&theme=${theme}`]);
  await expect(page.locator("html")).toHaveAttribute("data-board", theme);
}

test("axe finds nothing on the first screen, with an answer or in a menu", async ({ app, page }) => {
  await app.open();
  await expectNoViolations(page, "first screen");
  await app.pick("a1 h8");
  await expectNoViolations(page, "answer");
  for (const menu of ["Share", "Appearance", "Help"]) {
    await app.openMenu(menu);
    await expectNoViolations(page, menu);
  }
});

for (const [scene, stage] of Object.entries(SET_SCENES)) {
  test(`axe finds nothing in ${scene} of a set`, async ({ app, page }) => {
    await stage(app);
    await expectNoViolations(page, scene);
  });
}

for (const [scene, stage] of Object.entries(SCENES)) {
  test(`axe finds nothing in ${scene}, in any theme`, async ({ app, page }) => {
    await stage(app);
    await expectNoViolations(page, THEMES[0]);
    for (const theme of THEMES.slice(1)) {
      await chooseTheme(page, theme);
      await expectNoViolations(page, theme, COLOUR_RULES);
    }
  });
}

for (const [scene, stage] of Object.entries({ ...SCENES, ...SET_SCENES })) {
  test(`nothing overflows in ${scene}, on any screen`, async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await stage(app);
    const overflow = () => [document.documentElement, document.querySelector("[role=tabpanel], #homework")].map((box) => box.scrollWidth - box.clientWidth);
    for (const [width, height] of [[320, 640], [390, 844], [768, 1024], [844, 390], [640, 400], [1280, 800]]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.evaluate(overflow), `${width}x${height}`).toEqual([0, 0]);
    }
  });
}
