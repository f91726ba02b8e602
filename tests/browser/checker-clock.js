// The checker's time limits are tested natively. These move its clock, so that a browser test need not sit them out.
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Runs in the checker. A call that is being given more time loses all of that after one silent second. */
function skipLongWaits() {
  const realNow = Date.now;
  const realPost = self.postMessage;
  const textOf = ([bytes]) => new TextDecoder().decode(bytes);
  let skipped = 0;
  let givenLongerAt = Infinity;
  let readyAt = -Infinity;
  self.postMessage = (message) => {
    const text = textOf(message);
    if (/second try|a little longer/.test(text)) givenLongerAt = Math.min(givenLongerAt, realNow());
    else if (/Pair \d|Running your/.test(text)) givenLongerAt = Infinity;
    realPost(message);
  };
  addEventListener("message", ({ data }) => (readyAt = textOf(data).includes("@knight ready") ? realNow() : -Infinity));
  Date.now = () => {
    // The page hears of the longer wait a moment after it has begun.
    if (readyAt > givenLongerAt - 500 && realNow() > readyAt + 1000) {
      skipped += 20_000;
      readyAt = -Infinity;
    }
    return realNow() + skipped;
  };
}

/** Runs in the checker. Each line from the program seems to take 20 ms more. */
function slowEachCall() {
  const realNow = Date.now;
  let added = 0;
  addEventListener("message", () => (added += 20));
  Date.now = () => realNow() + added;
}

function runInChecker(host, script) {
  host.answer = (path, response) => {
    if (!path.endsWith("checker-loader.js")) return false;
    const loader = readFileSync(join(host.folder, ...path.split("/").slice(-2)), "utf8");
    return response.writeHead(200, { "Content-Type": "text/javascript" }).end(`(${script})();\n${loader}`);
  };
}

export const skipCheckersLongWaits = (host) => runInChecker(host, skipLongWaits);
export const makeEachCallSeemSlow = (host) => runInChecker(host, slowEachCall);
