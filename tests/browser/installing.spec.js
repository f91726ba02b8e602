import { expect, test } from "./fixtures.js";

// The headless shell installs nothing, and so finds no errors.
test.use({ channel: "chromium", launchOptions: { executablePath: process.env.CHROMIUM || undefined }, serviceWorkers: "allow" });

test("the site is installable", async ({ app, page, context }) => {
  await app.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
