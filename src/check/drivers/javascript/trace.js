// Records each line that a program runs, and its variables. program/source/instrument.rs adds the calls to it.
// The format is in src/check/drivers/README.md.
/* global Stop, world */
/* exported Tracer */

const MOST_TRACED_ITEMS = 300;
const MOST_OBJECTS_PER_STEP = 3000;
const MOST_PRINTED_PER_STEP = 2000;
const LONGEST_STRING = 80;
const STEPS_PER_BATCH = 50;
const LINES_BETWEEN_CLOCKS = 256;
const NEAREST_FRAMES = 6;

/** @typedef {() => Record<string, () => unknown>} Scope A getter for each name. */

/**
 * @typedef {object} Frame One call of a function, and the line that it is on.
 * @property {string} name
 * @property {number} depth
 * @property {Frame} [caller]
 * @property {number} [file]
 * @property {number} [line]
 * @property {Scope} [scope]
 */

/** @typedef {{ most_lines: number, recording_time: number, time_after: number }} TraceLimits */

/** @type {WeakMap<object, object>} What each of the program's proxies stands for. */
const proxyTargets = new WeakMap();

/** @type {(object: object) => object} Reading a proxy would run its traps. */
function withoutProxy(object) {
  const target = proxyTargets.get(object);
  return target ? withoutProxy(target) : object;
}

function followProxies() {
  world.Proxy = new Proxy(Proxy, {
    construct(RealProxy, [target, traps]) {
      const proxy = new RealProxy(target, traps);
      proxyTargets.set(proxy, target);
      return proxy;
    },
  });
}

/** @type {(object: object) => [string, unknown][]} Never runs a getter. */
function plainFields(object) {
  const names = Object.keys(object).slice(0, MOST_TRACED_ITEMS);
  const descriptors = names.map((name) => ({ name, ...Object.getOwnPropertyDescriptor(object, name) }));
  return descriptors.filter((field) => "value" in field && typeof field.value !== "function").map(({ name, value }) => [name, value]);
}

/** @type {(items: Iterator<any>) => any[]} */
function firstItems(items) {
  const first = [];
  for (let item = items.next(); !item.done && first.length < MOST_TRACED_ITEMS; item = items.next()) first[first.length] = item.value;
  return first;
}

/** @type {(object: any) => [kind: string, size: number, items: unknown[]]} */
function contentsOf(object) {
  if (Array.isArray(object) || ArrayBuffer.isView(object)) {
    const { length = 0 } = /** @type {any} */ (object);
    const items = new Array(Math.min(length, MOST_TRACED_ITEMS));
    for (let index = 0; index < items.length; index++) items[index] = /** @type {any} */ (object)[index];
    return ["list", length, items];
  }
  if (object instanceof Set) return ["set", Reflect.get(Set.prototype, "size", object), firstItems(Set.prototype.values.call(object))];
  if (object instanceof Map) return ["map", Reflect.get(Map.prototype, "size", object), firstItems(Map.prototype.entries.call(object)).flat()];
  const fields = object === world ? [] : plainFields(object);
  return ["object", fields.length, fields.flat()];
}

/** @type {(object: object) => string} */
function classOf(object) {
  const maker = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(object) ?? {}, "constructor")?.value;
  return typeof maker === "function" && maker !== Object ? String(Object.getOwnPropertyDescriptor(maker, "name")?.value ?? "") : "";
}

/** Numbers the program's objects, and tells of each whenever it has changed. */
class Heap {
  /** @type {WeakMap<object, { reference: number[], scan: number, size?: number, items?: unknown[] }>} */
  known = new WeakMap();
  /** @type {Map<string, { word: string }>} */
  words = new Map();
  /** @type {object[]} */
  waiting = [];
  count = 0;
  scan = 0;

  /** @type {(value: unknown) => unknown} The same value always gives the same thing, so `===` compares them. */
  encode(value) {
    if (typeof value === "string") return value.slice(0, LONGEST_STRING);
    if (Number.isFinite(value)) return value;
    if (typeof value !== "object" || value === null) {
      const word = typeof value === "function" ? "function" : String(value);
      if (!this.words.has(word)) this.words.set(word, { word });
      return this.words.get(word);
    }
    let known = this.known.get(value);
    if (!known) {
      known = { reference: [this.count++], scan: -1 };
      this.known.set(value, known);
    }
    if (known.scan !== this.scan) this.waiting[this.waiting.length] = value;
    known.scan = this.scan;
    return known.reference;
  }

  /** The objects that have changed, of those that the values encoded since the last time lead to. */
  changes() {
    const changed = [];
    for (let index = 0; index < Math.min(this.waiting.length, MOST_OBJECTS_PER_STEP); index++) {
      const object = this.waiting[index];
      const known = /** @type {any} */ (this.known.get(object));
      const [kind, size, values] = contentsOf(withoutProxy(object));
      const items = values.map((value) => this.encode(value));
      if (known.size === size && items.every((item, place) => item === known.items[place])) continue;
      Object.assign(known, { size, items });
      changed[changed.length] = [known.reference[0], kind, classOf(withoutProxy(object)), size, items];
    }
    this.waiting = [];
    this.scan += 1;
    return changed;
  }
}

class Tracer {
  /** @type {Frame} */
  top = { name: "", depth: 0 };
  current = this.top;
  /** The frame of the latest line. */
  latest = this.top;
  isOn = false;
  isStopped = false;
  heap = new Heap();
  /** @type {object[]} */
  steps = [];
  /** @type {Map<number, [time: number, file: number, line: number, frame: Frame]>} When each line last ran. */
  lastRuns = new Map();
  lines = 0;
  recorded = 0;
  printedLength = 0;
  startedAt = 0;
  recordedAt = 0;
  now = Date.now;
  stringify = JSON.stringify;

  /**
   * @param {TraceLimits} limits
   * @param {string[]} paths
   * @param {Surroundings} surroundings
   */
  constructor(limits, paths, surroundings) {
    this.limits = limits;
    this.paths = paths;
    this.surroundings = surroundings;
    world.__knight_tracer__ = this;
    world.__knight_frame__ = this.top;
    followProxies();
  }

  start() {
    const now = this.now();
    Object.assign(this, { isOn: true, heap: new Heap(), lastRuns: new Map(), lines: 0, recorded: 0, printedLength: 0, startedAt: now, recordedAt: now });
    this.current = this.top;
    this.latest = { name: "", depth: 0 };
    this.send({ begins: true });
  }

  /** @type {(name: string) => Frame} */
  enter(name) {
    this.current = { name, depth: this.current.depth + 1, caller: this.current };
    return this.current;
  }

  /** @type {(frame: Frame) => void} */
  leave(frame) {
    this.current = frame.caller ?? this.top;
  }

  /** @type {(frame: Frame, file: number, line: number, scope: Scope) => void} */
  line(frame, file, line, scope) {
    if (this.isStopped) throw new Stop();
    const isSameLine = frame === this.latest && frame.line === line && frame.file === file;
    this.current = frame;
    if (!this.isOn) return;
    this.latest = frame;
    frame.file = file;
    frame.line = line;
    frame.scope = scope;
    this.lines += 1;
    const key = file * 1_000_000 + line;
    const lastRun = this.lastRuns.get(key);
    if (lastRun) {
      lastRun[0] = this.lines;
      lastRun[3] = frame;
    } else {
      this.lastRuns.set(key, [this.lines, file, line, frame]);
    }
    if (!isSameLine && this.isRecording()) {
      this.record(frame);
      this.recorded += 1;
      this.recordedAt = this.now();
      if (this.steps.length >= STEPS_PER_BATCH) this.send({});
    } else if (this.lines % LINES_BETWEEN_CLOCKS === 0) {
      this.checkClock();
    }
  }

  isRecording() {
    return this.recorded < this.limits.most_lines && this.recordedAt - this.startedAt < this.limits.recording_time;
  }

  checkClock() {
    if (this.steps.length > 0) this.send({});
    if (this.now() - this.recordedAt < this.limits.time_after) return;
    this.isStopped = true;
    this.finish();
    throw new Stop();
  }

  /** @type {(frame: Frame) => void} */
  record({ name, depth, file = 0, line, scope }) {
    // What the tracer keeps must not count against the program's memory.
    const { itemsAdded, printed } = this.surroundings;
    this.surroundings.itemsAdded = -Infinity;
    const variables = this.variablesIn(scope).map(([name, value]) => [name, this.heap.encode(value)]);
    const from = Math.max(this.printedLength, printed.length - MOST_PRINTED_PER_STEP);
    const newlyPrinted = (from > this.printedLength ? "…" : "") + printed.slice(from);
    this.printedLength = printed.length;
    this.steps.push({ file: this.paths[file], line, depth, function: name, variables, objects: this.heap.changes(), printed: newlyPrinted });
    this.surroundings.itemsAdded = itemsAdded;
  }

  /** @type {(scope: Scope | undefined) => [string, unknown][]} */
  variablesIn(scope) {
    return Object.entries(scope?.() ?? {}).flatMap(([name, get]) => {
      try {
        const value = get();
        if (name !== "this") return typeof value === "function" ? [] : [/** @type {[string, unknown]} */ ([name, value])];
        const isOwnObject = value !== undefined && value !== null && value !== world && typeof value !== "string";
        return isOwnObject ? plainFields(withoutProxy(value)).map(([field, held]) => /** @type {[string, unknown]} */ ([`this.${field}`, held])) : [];
      } catch {
        // It has no value yet.
        return [];
      }
    });
  }

  /** Sends the last moment. */
  finish() {
    if (!this.isOn) return;
    this.isOn = false;
    this.send({});
    const frames = [];
    for (let frame = /** @type {Frame | undefined} */ (this.latest); frame && frames.length < NEAREST_FRAMES; frame = frame.caller) {
      if (frame.line) frames.unshift(frame);
    }
    for (const frame of frames) this.record(frame);
    const recent = [...this.lastRuns.values()].filter(([time]) => time * 2 > this.lines);
    const lateLines = recent.map(([, file, line, { depth, name }]) => [this.paths[file], line, depth, name]);
    this.send({ end: { lines: this.lines, is_whole: this.isRecording(), was_stopped: this.isStopped, late_lines: lateLines } });
  }

  /** @type {(message: object) => void} */
  send(message) {
    // A string that was cut may end in half a character, which is not valid JSON.
    const text = this.stringify({ ...message, steps: this.steps }).replace(/(?<!\\)\\ud[89a-f]../g, "");
    this.steps = [];
    this.surroundings.send(`@trace ${text}\n`);
  }
}
