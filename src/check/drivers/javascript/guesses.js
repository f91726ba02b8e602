// Lists the ways in which a program with no example might be called.
/* exported waysToCall */

/** @type {(value: Function) => boolean} */
const isClass = (value) => /^class\b/.test(String(value)) || /\bthis\.\w+\s*=/.test(String(value));

/** @type {(value: any) => boolean} */
const isOwnFunction = (value) => typeof value === "function" && !String(value).includes("[native code]") && String(value) !== "";

/** @type {(object: any) => [string, Function][]} */
function methodsOf(object) {
  if (object === null || !["object", "function"].includes(typeof object) || Array.isArray(object)) return [];
  if (object === Object.prototype || object === Function.prototype) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(object)).map(([name, { value }]) => /** @type {[string, any]} */ ([name, value]));
  const methods = own.filter(([name, value]) => /^[\w$]+$/.test(name) && name !== "constructor" && isOwnFunction(value));
  return [...methods, ...methodsOf(Object.getPrototypeOf(object))];
}

/** @type {(callee: Function) => string[]} A length leaves out parameters with defaults, and may count optional ones. */
const argumentsFor = (callee) => [
  ...(callee.length !== 1 && callee.length < 4 ? ["{from}, {to}"] : []),
  ...(callee.length === 0 || callee.length >= 4 ? ["{x1}, {y1}, {x2}, {y2}"] : []),
  ...(callee.length === 1 && /^[^)]*=/.test(String(callee)) ? ["{from}, {to}"] : []),
];

/**
 * The name of each of the program's functions, with each call of it that its parameters allow.
 * @param {Record<string, any>} scope
 * @returns {Generator<[string, string]>}
 */
function* waysToCall(scope) {
  /** @type {(object: any, written: string) => Generator<[string, string]>} */
  function* methodCalls(object, written) {
    for (const [name, method] of methodsOf(object)) {
      yield [name, ""];
      for (const text of argumentsFor(method)) yield [name, `${written}.${name}(${text})`];
    }
  }

  /** @type {(make: () => any) => any} */
  function made(make) {
    try {
      return make();
    } catch {
      return null;
    }
  }

  for (const [name, value] of Object.entries(scope)) yield* methodCalls(value, name);
  for (const [name, value] of Object.entries(scope).filter(([, value]) => isOwnFunction(value))) {
    const size = value.length === 1 ? "8" : "";
    if (isClass(value)) {
      yield* methodCalls(made(() => (size ? new value(8) : new value())), `new ${name}(${size})`);
      for (const [method, { length }] of methodsOf(value.prototype)) {
        if (length === 1) yield [method, `new ${name}({from}).${method}({to})`];
        if (length === 0 && value.length > 1) yield [method, `new ${name}(${argumentsFor(value)[0]}).${method}()`];
      }
    } else if (value.length <= 1 && /return\s*{|=>\s*\(\s*{/.test(String(value))) {
      yield* methodCalls(made(() => (size ? value(8) : value())), `${name}(${size})`);
    }
    if (!/^class\b/.test(String(value))) {
      yield [name, ""];
      for (const text of argumentsFor(value)) yield [name, `${name}(${text})`];
    }
  }
}
