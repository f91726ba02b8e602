// Calls a JavaScript program on pairs of squares, in Node.js or in a worker, and reports what it did.
// script.rs puts the program before this text, and a call of drive() after it. protocol.rs reads the reports.

/** @typedef {(x1: number, y1: number, x2: number, y2: number) => any} Call */
/** @typedef {Record<string, any>} Scope */
/** @typedef {{ name: string, load: Function, getters?: Record<string, () => any>, module?: { exports: any } }} SourceFile */

/**
 * @param {SourceFile[]} files
 * @param {number} lastLine Where the program ends and the driver begins.
 * @param {((scope: Scope) => Call) | null} makeCall Without one, the driver looks for the call.
 * @param {number[][]} pairs
 */
// eslint-disable-next-line no-unused-vars
async function drive(files, lastLine, makeCall, pairs) {
  const MOST_OUTPUT = 200_000;
  const MOST_ITEMS = 5_000_000;
  const world = /** @type {any} */ (globalThis);
  const send = world.process?.stdout.write.bind(world.process.stdout) ?? world.postMessage.bind(world);
  const escape = (/** @type {unknown} */ text) => String(text).replace(/[%|\n\r]/g, encodeURIComponent);
  const report = (/** @type {string} */ head, /** @type {unknown[]} */ ...fields) => send(`@knight ${head} ${fields.map(escape).join("|")}\n`);

  let printed = "";
  const write = (/** @type {unknown} */ text) => {
    printed += text;
    if (printed.length > MOST_OUTPUT) throw new Error("The call printed more than 200 kB.");
    return true;
  };
  const print = (/** @type {any[]} */ ...values) => write(`${values.map((value) => show(value, [])).join(" ")}\n`);
  world.console = new Proxy({}, { get: (_, name) => (/^(log|info|debug|warn|error|table|dir)$/.test(String(name)) ? print : () => {}) });
  world.process ??= { argv: [], env: {}, stdout: {} };
  world.process.stdout.write = write;

  // A queue that grows for ever would take the whole browser tab down before its time is up.
  const { push } = Array.prototype;
  Array.prototype.push = function (...items) {
    if (this.length > MOST_ITEMS) throw new RangeError("An array grew past 5 million items.");
    return push.apply(this, items);
  };

  /** @type {(value: any) => number[] | undefined} */
  const squareOf = (value) =>
    [value, [value?.x, value?.y], [value?.row, value?.col ?? value?.column]].find(
      (pair) => Array.isArray(pair) && pair.length === 2 && pair.every((number) => typeof number === "number"),
    );

  /**
   * Like the console, but it never hides a square as [Array], and shows a list's nodes as their squares.
   * @type {(value: any, parents: any[]) => string}
   */
  function show(value, parents) {
    if (typeof value !== "object" || value === null) return typeof value === "function" ? "" : String(value);
    if (parents.includes(value) || parents.length > 3) return "";
    const square = squareOf(value) ?? (Array.isArray(parents.at(-1)) && !Array.isArray(value) ? Object.values(value).map(squareOf).find(Boolean) : undefined);
    if (square && (parents.length > 0 || Object.keys(value).length === 2)) return `[${square}]`;
    if (Symbol.iterator in value) return `[${[...value].slice(0, 300).map((item) => show(item, [...parents, []])).join(", ")}]`;
    return `{ ${Object.entries(value).slice(0, 20).map(([key, item]) => `${key}: ${show(item, [...parents, value])}`).join(", ")} }`;
  }

  /** @type {(error: any) => [string, unknown]} */
  const explain = (error) => {
    const lines = [...String(error?.stack).matchAll(/:(\d+):\d+\)?$/gm)].map((match) => Number(match[1]));
    return [String(error).slice(0, 300), lines.find((line) => line <= lastLine) ?? ""];
  };

  /** @type {(call: Call, pair: number[]) => Promise<unknown[]>} */
  async function attempt(call, [x1, y1, x2, y2]) {
    printed = "";
    try {
      const returned = await call(x1, y1, x2, y2);
      return [printed, show(returned ?? "", []).slice(0, MOST_OUTPUT), "", ""];
    } catch (error) {
      return ["", "", ...explain(error)];
    }
  }

  /** Stands in for a module that is no part of the program, such as readline. */
  const absent = /** @type {any} */ (new Proxy(function () {}, { get: (_, key) => (typeof key === "symbol" || key === "then" ? undefined : absent), apply: () => absent, construct: () => absent }));
  const stem = (/** @type {string} */ path) => path.replace(/^.*\//, "").replace(/\.[cm]?js$/, "").toLowerCase();
  /** @type {unknown} */
  let loadError;

  /** @type {(file: SourceFile) => any} */
  function load(file) {
    if (!file.module) {
      file.module = { exports: {} };
      const require = (/** @type {string} */ path) => {
        const other = files.find(({ name }) => stem(name) === stem(path));
        if (!other && path.startsWith(".") && !path.endsWith(".css")) throw new Error(`The program needs ${path}, which is not among its files.`);
        return other ? load(other) : absent;
      };
      try {
        file.load((/** @type {SourceFile["getters"]} */ getters) => (file.getters = getters), require, file.module, file.module.exports);
      } catch (error) {
        // What was defined before a faulty example, or a line that needs a web page, can still be tested.
        loadError ??= error;
      }
    }
    return file.module.exports;
  }

  /** @type {Scope} */
  const scope = {};
  for (const file of files) {
    const exported = load(file);
    const main = typeof exported === "function" ? exported : exported?.default;
    if (main) scope[/^[\w$]+$/.test(main.name) && main.name !== "default" ? main.name : "exported"] = main;
    for (const [name, value] of Object.entries(exported ?? {})) if (name !== "default") scope[name] = value;
    for (const [name, get] of Object.entries(file.getters ?? {})) {
      try {
        scope[name] = get();
      } catch {
        // The name is not at the top level after all, or was never reached.
      }
    }
  }

  /** @type {[string, (...pair: number[]) => any[]][]} */
  const SHAPES = [
    ["[x1, y1], [x2, y2]", (x1, y1, x2, y2) => [[x1, y1], [x2, y2]]],
    ["x1, y1, x2, y2", (...pair) => pair],
    ["[x1, y1].join(), [x2, y2].join()", (x1, y1, x2, y2) => [`${x1},${y1}`, `${x2},${y2}`]],
    ["{ x: x1, y: y1 }, { x: x2, y: y2 }", (x1, y1, x2, y2) => [{ x: x1, y: y1 }, { x: x2, y: y2 }]],
  ];
  const isClass = (/** @type {any} */ value) => /^class\b/.test(String(value)) || /\bthis\.\w+\s*=/.test(String(value));

  /** @type {(make: () => any) => string[]} */
  function methodsOf(make) {
    try {
      const object = make();
      const names = [object, Object.getPrototypeOf(object)].flatMap((owner) => Object.getOwnPropertyNames(owner));
      return Array.isArray(object) ? [] : names.filter((name) => !(name in Function.prototype) && typeof object[name] === "function");
    } catch {
      return [];
    }
  }

  /** @returns {Generator<[string, string, Call]>} Each way to call the program: the name called, how it is written, and the call. */
  function* candidates() {
    for (const [written, args] of SHAPES) {
      for (const [name, value] of Object.entries(scope)) {
        const isFunction = typeof value === "function";
        /** @type {[string, () => any][]} */
        const owners = [[name, () => value]];
        if (isFunction && isClass(value)) owners.unshift([`new ${name}()`, () => new value()]);
        else if (isFunction && value.length === 0 && /return\s*{|\(\s*{/.test(String(value))) owners.push([`${name}()`, () => value()]);
        if (isFunction && !/^class\b/.test(String(value))) yield [name, `${name}(${written})`, (...pair) => value(...args(...pair))];
        for (const [owner, make] of owners) {
          for (const method of methodsOf(make)) yield [method, `${owner}.${method}(${written})`, (...pair) => make()[method](...args(...pair))];
        }
        if (isFunction && isClass(value) && value.length > 1) {
          for (const method of methodsOf(() => value.prototype)) {
            yield [method, `new ${name}(${written}).${method}()`, (...pair) => new value(...args(...pair))[method]()];
          }
        }
      }
    }
  }

  async function findCall() {
    const likelihood = (/** @type {string} */ name) =>
      [/^knights?_?(moves|travails?)$/i, /knight|travail/i, /path|route|bfs|search|solve/i, /./].findIndex((pattern) => pattern.test(name));
    // An object that the program made for itself may have been set up, and is what its author would use.
    const makesObject = (/** @type {string} */ written) => Number(written.includes(")."));
    const calls = [...candidates()].sort((a, b) => likelihood(a[0]) - likelihood(b[0]) || makesObject(a[1]) - makesObject(b[1]));
    let fallback;
    for (const [name, written, call] of calls) {
      report("try", written);
      const [text, returned] = await attempt(call, [2, 3, 5, 6]);
      // A right route from [2,3] to [5,6] settles it. A helper's dump or a wrong route only names the target among others.
      const digits = `${text} ${returned}`.replace(/\D/g, "");
      const isPlausible = digits !== "2356" && digits.includes("56") && /35|44|\d{8}/.test(digits);
      if (/23(35|44)56/.test(digits) || (isPlausible && likelihood(name) === 0)) return report("call", written);
      if (isPlausible) fallback ??= written;
    }
    if (fallback) return report("call", fallback);
    if (loadError) return report("fail", ...explain(loadError));
    if (calls.length > 0 && likelihood(calls[0][0]) === 0) report("call", calls[0][1]);
  }

  if (makeCall) {
    const call = makeCall(scope);
    for (const pair of pairs) report(pair.join(","), ...(await attempt(call, pair)));
  } else {
    await findCall();
  }
  report("done");
}
