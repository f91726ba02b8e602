// Timings of the release build. It asserts nothing about speed: run it with scripts/bench.
import { chromium } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { startHost } from "./host.js";
import { BUGS, RIGHT } from "./samples.js";

const SAMPLES = 200;
const SLOW = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const PROGRAMS = { JavaScript: await readFile(new URL("../programs/knight.js", import.meta.url), "utf8"), ...RIGHT };

const host = await startHost();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });

async function visit(fragment, conditions, act = () => {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  if (conditions) {
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", conditions);
  }
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!/moves|No route|search begins/.test(document.querySelector("[role=status]")?.textContent)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => (window.answeredAt = performance.now())));
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(`${host.url}#${fragment}`, { waitUntil: "domcontentloaded" });
  await act(page);
  await page.waitForFunction(() => window.answeredAt);
  await page.getByRole("grid").waitFor();
  return page;
}

/** Runs in the page. It marks each action, and the end of the frame that shows it. */
async function measure([kind, samples]) {
  let seed = 1;
  const squares = document.querySelectorAll("[role=gridcell]");
  const click = () => squares[(seed = (seed * 48271) % 2147483647) % squares.length].click();
  const press = (name) => document.querySelector(`[aria-label="${name}"]`).click();
  const frame = () => new Promise(requestAnimationFrame);
  const task = () => new Promise((resolve) => scheduler.postTask(resolve, { priority: "user-blocking" }));

  // The app's timer is held, and fired by hand.
  let tick;
  let yields = 0;
  const { setTimeout } = window;
  window.setTimeout = (callback, delay) => {
    if (delay) return (tick = callback), 0;
    yields++;
    return setTimeout(() => (yields--, callback()));
  };
  const play = () => document.querySelector("[aria-label=Pause]") || press("Play");
  const [prepare, act] = { answer: [click, click], start: [() => {}, click], tick: [play, () => tick()] }[kind];
  if (document.querySelector("[aria-label=Pause]")) press("Pause");

  for (let sample = 0; sample < samples; sample++) {
    await frame();
    prepare();
    for (let frames = 0; frames < 3 || yields; frames++) await frame();
    // Acting at the start of a frame leaves no idle wait between the action and its paint.
    performance.mark("acted");
    act();
    await task();
    if (yields) {
      while (yields) await new Promise((resolve) => setTimeout(resolve));
      await frame();
      await task();
    }
    performance.mark("painted");
    if (kind === "start") await frame().then(click);
  }
}

/** For each action, the main thread's CPU time and the time on the clock, in milliseconds. */
async function timeActions(page, kind, samples) {
  await browser.startTracing(page, { categories: ["blink.user_timing"] });
  await page.evaluate(measure, [kind, samples]);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const [acted, painted] = ["acted", "painted"].map((name) => traceEvents.filter((event) => event.name === name));
  return ["tts", "ts"].map((clock) => painted.map((event, sample) => (event[clock] - acted[sample][clock]) / 1000));
}

function report(name, ...series) {
  const summary = (times) => [0.5, 0.95].map((share) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1].toFixed(1));
  console.log(name.padEnd(44), ...series.map((times) => summary(times).join(" / ").padStart(16)));
}

console.log(`Chromium ${browser.version()}. Median / 95th percentile, in ms: work, then elapsed.`);
for (const [size, corner] of [["8x8", "h8"], ["64x64", "bl64"]]) {
  for (const [name, kind, target] of [
    ["click to answer", "answer", corner],
    ...[...new Set(["h8", corner])].map((square) => [`playback tick, a1 to ${square}`, "tick", square]),
    ["search tick", "tick", `${corner}&tab=search`],
    ["new start, distance map on", "start", corner],
  ]) {
    const page = await visit(`from=a1&size=${size}&to=${target}`);
    if (kind === "start") await page.getByLabel("Distance map").check();
    report(`${size}, ${name}`, ...(await timeActions(page, kind, kind === "start" ? SAMPLES / 5 : SAMPLES)));
    await page.close();
  }
}

/** The longest task on the main thread, in milliseconds of work, while the visitor does something to a 64x64 board. */
async function longestTask(page, act) {
  await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  await page.evaluate(() => performance.mark("main thread"));
  await act();
  await page.waitForTimeout(700);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find((event) => event.name === "main thread");
  const tasks = traceEvents.filter((event) => event.pid === pid && event.tid === tid && /RunTask/.test(event.name));
  return Math.max(...tasks.map((task) => task.tdur ?? 0)) / 1000;
}

console.log("The longest task on 64x64, median and worst of 5:");
// Playwright's own clicks would spend longer finding their target among 4,096 squares than the page does answering.
const pressOn = (page, name) => page.evaluate((name) => {
  const isNamed = (control) => (control.ariaLabel ?? control.textContent) === name;
  (document.querySelector(`[data-square="${name}"]`) ?? [...document.querySelectorAll("button, label")].find(isNamed)).click();
}, name);
for (const [name, tab, before, last] of [
  ["distance map on", "route", [], "Distance map"],
  ["new start, distance map on", "route", ["Distance map"], "af32"],
  ["all routes", "route", [], "All routes"],
  ["zoom in, distance map on", "route", ["Distance map"], "Zoom in"],
  ["flip, distance map on", "route", ["Distance map"], "Flip"],
  ["another theme", "route", ["Appearance"], "Ocean"],
  ["dark page", "route", ["Appearance"], "Dark"],
  ["search, jump to end", "search", [], "Jump to end"],
  ["reset", "route", [], "Reset"],
  ["undo of a reset", "route", ["Reset"], "Undo"],
]) {
  const times = [];
  for (let sample = 0; sample < 5; sample++) {
    const page = await visit(`from=a1&to=bl64&size=64x64&tab=${tab}`);
    if (tab === "route") await pressOn(page, "Jump to end");
    for (const control of before) await pressOn(page, control).then(() => page.waitForTimeout(500));
    times.push(await longestTask(page, () => pressOn(page, last)));
    await page.close();
  }
  report(name, times);
}

console.log("From opening a link to its painted answer, elapsed:");
const walls = Array.from({ length: 3000 }, (_, index) => `${index % 64},${10 + Math.floor(index / 64)}`);
for (const [name, fragment, conditions] of [
  ["first visit at 1.6 Mbit/s and 150 ms", "from=a1&to=h8", SLOW],
  ["the same, with walls and a route's number", "from=a1&to=h8&walls=c2,d4&route=2", SLOW],
  ["the same, with a position", "from=b3&to=d5&fen=rn1qk2r/1p2bppp/p2pbn2/4p3/4P3/1NN1BP2/PPP3PP/R2QKB1R_w", SLOW],
  ["walls at 400 kbit/s", "from=a1&to=h8&walls=c2,d4", { ...SLOW, downloadThroughput: 50_000 }],
  ["64x64 link with 3,000 walls, on loopback", `from=a1&to=h8&size=64x64&walls=${walls}`],
]) {
  const times = [];
  for (let sample = 0; sample < 10; sample++) {
    const page = await visit(fragment, conditions);
    times.push(await page.evaluate(() => window.answeredAt));
    await page.close();
  }
  report(name, times);
}
const afterTaps = [];
for (let sample = 0; sample < 10; sample++) {
  const page = await visit("", SLOW, async (page) => {
    const { x, y, width, height } = await page.locator("#shell-board").boundingBox();
    await page.mouse.click(x + 3, y + height - 3);
    await page.mouse.click(x + width - 3, y + 3);
  });
  afterTaps.push(await page.evaluate(() => window.answeredAt));
  await page.close();
}
report("the same first visit, with two taps at once", afterTaps);

/** Runs in the page. The time from a change of link to its paint, in milliseconds. */
async function timeLink(fragment) {
  const changed = new Promise((resolve) => addEventListener("hashchange", resolve));
  const started = performance.now();
  location.hash = fragment;
  await changed;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - started;
}

console.log("Hard problems, from a change of link to its paint, median and worst of 5:");
// Walls come in pairs, one of each colour, since unequal colours would rule a tour out at once.
const scatteredWalls = Array.from({ length: 240 }, (_, index) => (((index + 1) ** 2 * 31) % 2039) * 2)
  .flatMap((cell) => [cell, cell + 1])
  .map((cell) => `${cell % 64},${Math.floor(cell / 64)}`);
// Ten pawns can be taken in any order, and the two rooks guard each other.
const guardedRooks = "r14r/16/16/16/16/16/16/3pppppppppp3/16/16/16/16/16/16/16/16_w";
for (const [name, fragment] of [
  ["12 stars on 8x8", "from=a1&stars=a4,a8,b6,c2,d5,d8,e1,f3,f7,h1,h5,h8"],
  ["12 stars on 64x64", "from=a1&size=64x64&stars=a30,a64,k50,p9,t33,z64,ae1,an20,as55,bl1,bl35,bl64"],
  ["12 stars on 16x16, in no safe order", `from=b1&size=16x16&safe=1&fen=${guardedRooks}&stars=a16,p16,d9,e9,f9,g9,h9,i9,j9,k9,l9,m9`],
  ["3,072 pieces on 64x64", `from=a1&to=bl16&size=64x64&trades=1&fen=${`${"pnbr".repeat(16)}/`.repeat(48)}${Array(16).fill(64).join("/")}_w`],
  ["a closed tour of 64x64", "from=a1&size=64x64&algo=tour&closed=1&step=99999"],
  ["a tour of 64x64 with walls", `from=a1&size=64x64&algo=tour&step=99999&walls=${scatteredWalls}`],
]) {
  const times = [];
  let answer;
  for (let sample = 0; sample < 5; sample++) {
    const page = await visit("from=a1&to=h8");
    times.push(await page.evaluate(timeLink, fragment));
    answer = await page.getByRole("status").first().textContent();
    await page.close();
  }
  report(name, times);
  console.log(`  ${answer}`);
}

/** Runs in the page. From a press of Watch, the times to the first step and to the verdict, in milliseconds. */
function timeWatch() {
  const status = document.querySelector("[role=status]");
  let ready = performance.now();
  let firstStep;
  document.querySelector("#watch").click();
  return new Promise((resolve) => {
    let isStarting = false;
    new MutationObserver(() => {
      if (isStarting) ready = performance.now();
      isStarting = /^(Fetching|Starting (Ruby|Python))/.test(status.textContent);
      if (document.querySelector("[data-line][aria-current]")) firstStep ??= performance.now() - ready;
      if (status.textContent.startsWith("Right")) resolve([firstStep, performance.now() - ready]);
    }).observe(document, { childList: true, characterData: true, subtree: true });
  });
}

async function openProgram(source) {
  const page = await visit("from=a1&to=h8");
  await page.getByRole("tab", { name: "Test" }).click();
  await page.getByLabel("Your program or its output").fill(source);
  await page.getByText("Press Run").waitFor();
  return page;
}

console.log("Watching a1 to h8, once the interpreter is ready, median and worst of 5: the first step, then the whole call.");
for (const [name, source] of Object.entries(PROGRAMS)) {
  const times = [];
  for (let sample = 0; sample < 5; sample++) {
    const page = await openProgram(source);
    times.push(await page.evaluate(timeWatch));
    await page.close();
  }
  report(name, times.map(([firstStep]) => firstStep), times.map(([, whole]) => whole));
}

console.log("From Run to the verdict, with the interpreter's start, once each:");
for (const [name, source, verdict] of [
  ["Ruby, a stack for a queue", BUGS["not breadth-first"].Ruby, /not breadth-first/],
  ["Python, a stack for a queue", BUGS["not breadth-first"].Python, /not breadth-first/],
  ...Object.entries(PROGRAMS).map(([name, source]) => [`${name}, which is right`, source, /4,096 of 4,096/]),
]) {
  const page = await openProgram(source);
  const started = performance.now();
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await page.getByRole("status").filter({ hasText: verdict }).waitFor({ timeout: 0 });
  report(name, [performance.now() - started]);
  await page.close();
}

console.log("A GIF, once each:");
for (const [name, fragment, theme] of [
  ["a1 to h8, on Wood", "from=a1&to=h8", "Wood"],
  ["12 stars in a maze, on Marble", "from=a1&stars=a8,h8,h1,d4,e5,b2,g7,g2,b7,d5,e4,a4&walls=c3,f6,c6,f3,d2,e7", "Marble"],
]) {
  const page = await visit(fragment);
  await page.getByRole("radio", { name: theme }).check();
  await pressOn(page, "Share");
  const started = performance.now();
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 0 }), page.getByText("Download GIF").click()]);
  report(name, [performance.now() - started]);
  const { length } = await readFile(await download.path());
  console.log(`  ${await page.getByRole("status").textContent()}, ${length} bytes`);
  await page.close();
}

await browser.close();
host.stop();
