// Loads a program and carries out a job, which program/run/script.rs writes.
// The reports' format is in src/check/drivers/README.md.
/* global Modules, Stop, Surroundings, Tracer, routesIn, show, waysToCall, world, LONGEST_VALUE, MOST_FIELDS */
/* exported launch */

/** @typedef {(...values: (number | string)[]) => unknown} Call */

/**
 * @typedef {object} Job
 * @property {SourceFile[]} files
 * @property {number} entry
 * @property {boolean} isMain
 * @property {number} lastLine Where the program ends in this script.
 * @property {(((scope: object) => Call) | null)[]} calls `null` is the program's example. With none, what it has is listed.
 * @property {(number | string)[][]} pairs The values of the placeholders.
 * @property {boolean} isEachAfresh
 * @property {boolean} runsWhole The program is run from its top, in place of any call.
 * @property {TraceLimits | null} trace
 */

/** @type {(job: Job, nodeRequire: ((name: string) => any) | undefined) => Promise<void>} */
async function launch(job, nodeRequire) {
  const surroundings = new Surroundings(nodeRequire);
  const tracer = job.trace && new Tracer(job.trace, job.files.map(({ path }) => path), surroundings);
  const escape = (/** @type {unknown} */ text) => String(text).replace(/[%|\n\r]/g, encodeURIComponent);
  const report = (/** @type {string} */ head, /** @type {unknown[]} */ ...fields) => surroundings.send(`@knight ${head} ${fields.map(escape).join("|")}\n`);
  const isPageMissing = (/** @type {unknown} */ error) => error instanceof ReferenceError && /\b(document|window|alert|prompt|localStorage|sessionStorage|HTMLElement)\b|\$/.test(error.message);

  /** @type {unknown[]} */
  let kept = [];
  /** @type {Call | undefined} */
  let example;
  world.__knight_keep__ = (/** @type {unknown} */ value) => {
    kept.push(value);
    return value;
  };
  world.__knight_example__ = (/** @type {Call} */ call) => {
    example ??= call;
    throw new Stop();
  };
  if (job.isMain) world.process.argv = ["node", job.files[job.entry].path];

  /** @type {(error: any) => unknown[]} The message, the line, the file, and what the program lacks here. */
  function explain(error) {
    const lacks = surroundings.lacks || (isPageMissing(error) ? "a web page" : "");
    if (error === undefined) return ["", "", "", lacks];
    const frames = String(error?.stack).matchAll(/(?:program\.js|\[stdin\]|data:.*):(\d+):\d+\)?$/gm);
    const line = [...frames].map((frame) => Number(frame[1])).find((line) => line <= job.lastLine);
    return [String(error).slice(0, 300), line ?? "", "", lacks];
  }

  /** Starts the program afresh, and runs it to its end or to its example. */
  async function load() {
    const modules = new Modules(job.files, job.isMain ? job.entry : undefined, surroundings);
    example = undefined;
    surroundings.emptyStorage();
    const error = await surroundings.run(() => modules.load(job.entry));
    if (isPageMissing(error) && !surroundings.hasPage) {
      surroundings.addPage();
      return load();
    }
    if (error !== undefined) report("fail", ...explain(error));
    return modules.scope();
  }

  /** @type {(call: Call, values: (number | string)[]) => Promise<unknown[] | undefined>} Gives nothing if the call turns out to want a page. */
  async function attempt(call, values) {
    kept = [];
    /** @type {string[]} */
    let shown = [];
    tracer?.start();
    const error = await surroundings.run(async () => {
      await call(...values);
      kept = await Promise.all(kept);
    });
    tracer?.finish();
    if (isPageMissing(error) && !surroundings.hasPage) return undefined;
    try {
      const results = kept.filter((value) => value !== undefined && !(value instanceof Promise));
      shown = [...results.map((value) => show(value).slice(0, LONGEST_VALUE)), ...results.flatMap((value) => routesIn(value))];
    } catch {
      // One of the program's getters threw. What it printed can still be read.
    }
    const [returned = "", ...others] = [...new Set(shown)].slice(0, MOST_FIELDS);
    return [surroundings.printed, returned, ...explain(error), ...others];
  }

  /** @type {(makeCall: Job["calls"][0]) => Promise<void>} */
  async function ask(makeCall) {
    const start = async () => {
      if (job.runsWhole) return () => new Modules(job.files, job.entry, surroundings).load(job.entry);
      const scope = await load();
      return makeCall ? makeCall(scope) : example;
    };
    /** @type {Call | undefined} */
    let call;
    for (const values of job.pairs) {
      if (!call || job.isEachAfresh) {
        call = await start();
        if (!call) return;
        report("ready");
      }
      let fields = await attempt(call, values);
      if (!fields) {
        surroundings.addPage();
        call = await start();
        fields = call && (await attempt(call, values));
        if (!fields) return;
      }
      report(values.slice(0, 4).join(","), ...fields);
    }
  }

  if (job.runsWhole) {
    await ask(null);
  } else if (job.calls.length === 0) {
    for (const [name, call] of waysToCall(await load())) report("has", name, call);
  }
  for (const makeCall of job.calls) await ask(makeCall);
  report("done");
}
