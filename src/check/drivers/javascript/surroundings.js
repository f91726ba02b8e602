// What a program finds around it, alike in Node.js and in a worker: a console, timers that do not wait, a process.
/* global showPrinted */
/* exported Stop, Surroundings */

const MOST_OUTPUT = 5_000_000;
const MOST_ITEMS_ADDED = 30_000_000;
const WEIGH_EVERY = 17;
const MOST_STAND_IN_USES = 100_000;
const MOST_TIMERS_AFTER_RETURN = 500;
const STORAGES = ["localStorage", "sessionStorage"];

const world = /** @type {any} */ (globalThis);

/** Ends the program where it is, and is no fault of the program's. */
class Stop extends Error {}

class Surroundings {
  printed = "";
  /** The first thing that was used and is not here, such as a package. */
  lacks = "";
  standInUses = 0;
  hasPage = false;
  /** Roughly how many items the present call has put into arrays, sets and maps. */
  itemsAdded = 0;
  /** @type {unknown} What was thrown where no caller could catch it. */
  uncaught;
  /** @type {Map<number, { due: number, every?: number, run: () => void }>} */
  timers = new Map();
  clock = 0;
  lastTimer = 0;

  /** @param {((name: string) => any) | undefined} nodeRequire */
  constructor(nodeRequire) {
    this.nodeRequire = nodeRequire;
    const realTimeout = world.setTimeout.bind(world);
    this.nextTask = () => new Promise((resolve) => realTimeout(resolve));
    /** @type {(line: string) => void} */
    this.send = nodeRequire ? this.connectToNode(nodeRequire) : this.connectToPage();
    this.catchOutput();
    this.skipWaits();
  }

  /** @param {(name: string) => any} nodeRequire */
  connectToNode(nodeRequire) {
    for (const event of ["uncaughtException", "unhandledRejection"]) {
      world.process.on(event, (/** @type {unknown} */ error) => (this.uncaught ??= error));
    }
    // Later versions of Node.js have these names with nothing behind them, which would hide that a page is wanted.
    for (const name of STORAGES) delete world[name];
    // process.stdout may hold a line back until the program yields, and the call would seem to hang.
    const { writeSync } = nodeRequire("fs");
    return (/** @type {string} */ line) => writeSync(1, line);
  }

  connectToPage() {
    for (const type of ["error", "unhandledrejection"]) {
      world.addEventListener(type, (/** @type {any} */ event) => {
        event.preventDefault();
        this.uncaught ??= event.error ?? event.reason;
      });
    }
    this.limitGrowth();
    world.global = world;
    world.process = { argv: [], env: {}, on() {}, stdin: this.standIn("someone to type"), nextTick: world.queueMicrotask.bind(world) };
    const send = world.postMessage.bind(world);
    world.postMessage = () => {};
    return send;
  }

  /** A queue that grows for ever would take the whole browser tab down before its time is up. */
  limitGrowth() {
    /** @type {(value: any) => number} */
    const length = (value) => (Array.isArray(value) ? value.length : (value instanceof Set && value.size) || 1);
    /** @type {(value: any) => number} A queue's item may hold a copy of its whole route. */
    const weight = (value) => {
      const isPlain = value?.constructor === Object || (Array.isArray(value) && value.length < 5);
      return isPlain ? Object.values(value).reduce((sum, part) => sum + length(part), 4) : length(value) + 3;
    };
    let additions = 0;
    const note = (/** @type {unknown} */ item) => {
      additions += 1;
      if (additions % WEIGH_EVERY !== 0) return;
      this.itemsAdded += weight(item) * WEIGH_EVERY;
      if (this.itemsAdded > MOST_ITEMS_ADDED) {
        this.itemsAdded = 0;
        throw new RangeError("It ran out of memory. Is it in an endless loop?");
      }
    };
    for (const [type, name] of [[world.Array, "push"], [world.Array, "unshift"], [world.Set, "add"], [world.Map, "set"]]) {
      const add = type.prototype[name];
      type.prototype[name] = function (/** @type {unknown[]} */ ...items) {
        note(items[items.length - 1]);
        return add.apply(this, items);
      };
    }
  }

  catchOutput() {
    const write = (/** @type {unknown} */ text) => {
      this.printed += text;
      if (this.printed.length > MOST_OUTPUT) throw new Error("The call printed more than 5 MB. Is it in an endless loop?");
      return true;
    };
    const print = (/** @type {any[]} */ ...values) => void write(values.length > 0 ? `${showPrinted(values)}\n` : "\n");
    const printing = /^(log|info|debug|warn|error|table|dir|group)$/;
    world.console = new Proxy({}, { get: (_, name) => (printing.test(String(name)) ? print : () => {}) });
    Object.defineProperty(world.process, "stdout", { value: { write, columns: 80, on() {} } });
    world.process.exit = (/** @type {unknown} */ code) => {
      throw code ? new Error(`The program exited with code ${code}.`) : new Stop();
    };
  }

  /** A pause is for someone who watches, so timers fire in their order and at once. */
  skipWaits() {
    const starter = (/** @type {boolean} */ repeats) => (/** @type {Function} */ callback, delay = 0, /** @type {any[]} */ ...values) => {
      this.lastTimer += 1;
      this.timers.set(this.lastTimer, { due: this.clock + delay, every: repeats ? delay : undefined, run: () => callback(...values) });
      return this.lastTimer;
    };
    world.setTimeout = starter(false);
    world.setInterval = starter(true);
    world.requestAnimationFrame = starter(false);
    world.clearTimeout = (/** @type {number} */ id) => this.timers.delete(id);
    world.clearInterval = world.clearTimeout;
  }

  fireNextTimer() {
    const [id, timer] = [...this.timers].reduce((first, other) => (other[1].due < first[1].due ? other : first));
    this.clock = timer.due;
    if (timer.every === undefined) this.timers.delete(id);
    else timer.due += Math.max(timer.every, 1);
    timer.run();
  }

  /**
   * Runs `action`, and all that it leaves for later.
   * @param {() => unknown} action
   * @returns {Promise<unknown>} What it threw, if anything.
   */
  async run(action) {
    this.printed = "";
    this.lacks = "";
    this.standInUses = 0;
    this.itemsAdded = 0;
    this.uncaught = undefined;
    this.timers.clear();
    let hasReturned = false;
    (async () => action())()
      .catch((error) => (this.uncaught ??= error ?? "It threw nothing."))
      .finally(() => (hasReturned = true));
    let timersLeft = MOST_TIMERS_AFTER_RETURN;
    try {
      while (this.uncaught === undefined && timersLeft > 0) {
        // Lets a chain of promises run on, far sooner than a new task would.
        for (let turn = 0; turn < 30; turn++) await undefined;
        if (this.timers.size > 0) this.fireNextTimer();
        else if (hasReturned) break;
        else await this.nextTask();
        if (hasReturned) timersLeft -= 1;
      }
    } catch (error) {
      this.uncaught ??= error;
    }
    return this.uncaught instanceof Stop ? undefined : this.uncaught;
  }

  /**
   * Takes the place of something that is not here, so that the rest of the program can still load.
   * @param {string} what
   * @returns {any}
   */
  standIn(what) {
    const use = () => {
      this.lacks ||= what;
      this.standInUses += 1;
      // A program may ask again until it gets a square.
      if (this.standInUses > MOST_STAND_IN_USES) throw new Stop();
      return standIn;
    };
    /** @type {any} */
    const standIn = new Proxy(function () {}, {
      get(_, key) {
        if (key === Symbol.toPrimitive) return () => "";
        if (key === Symbol.iterator) return () => [].values();
        return key === "then" ? undefined : use();
      },
      set: () => true,
      apply: use,
      construct: use,
    });
    return standIn;
  }

  /** For a program that turns out to be a web page's. */
  addPage() {
    const page = this.standIn("a web page");
    for (const name of ["document", "alert", "prompt", "confirm", "Image", "Audio", "HTMLElement", "$"]) {
      Object.defineProperty(world, name, { value: page, configurable: true, writable: true });
    }
    this.hasPage = true;
    this.emptyStorage();
    world.window = new Proxy(world, { get: (_, key) => (typeof world[key] === "function" ? world[key].bind(world) : (world[key] ?? page)) });
  }

  /** A page's storage is the program's own, and lasts until it is started afresh. */
  emptyStorage() {
    for (const name of this.hasPage ? STORAGES : []) {
      const items = new Map();
      const storage = {
        getItem: (/** @type {unknown} */ key) => items.get(String(key)) ?? null,
        setItem: (/** @type {unknown} */ key, /** @type {unknown} */ value) => void items.set(String(key), String(value)),
        removeItem: (/** @type {unknown} */ key) => void items.delete(String(key)),
        clear: () => items.clear(),
      };
      Object.defineProperty(world, name, { value: storage, configurable: true, writable: true });
    }
  }

  /** @type {(name: string, importer: string) => any} A module that is none of the program's files. */
  library(name, importer) {
    const plainName = name.replace(/^node:/, "");
    if (/^(readline|prompt)/.test(plainName)) return this.standIn("someone to type");
    if (plainName === "timers/promises") return { setTimeout: async () => {} };
    if (plainName === "process") return world.process;
    if (plainName === "url" && !this.nodeRequire) {
      return { fileURLToPath: (/** @type {string} */ url) => url.replace("file://", ""), pathToFileURL: (/** @type {string} */ path) => ({ href: `file://${path}` }) };
    }
    try {
      return this.nodeRequire?.("module").createRequire(importer)(name) ?? this.standIn(`the module ${name}`);
    } catch {
      return this.standIn(`the module ${name}`);
    }
  }
}
