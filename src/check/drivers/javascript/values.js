// Writes a program's values as text, and finds the routes in them.
/* exported LONGEST_VALUE, show, showPrinted, routesIn */

const LONGEST_VALUE = 12_000;
const MOST_ITEMS = 300;
const MOST_FIELDS = 20;
const DEEPEST = 3;

/** @type {(value: any) => boolean} */
const isObject = (value) => typeof value === "object" && value !== null;

/** @type {(value: any) => boolean} */
const isPair = (value) => Array.isArray(value) && value.length === 2 && typeof value[0] === "number" && typeof value[1] === "number";

/**
 * The square that a value is or holds, if any.
 * @type {(value: any) => number[] | undefined}
 */
function squareOf(value) {
  if (isPair(value)) return value;
  if (!isObject(value) || Array.isArray(value)) return undefined;
  return [[value.x, value.y], [value.row, value.col ?? value.column], ...Object.values(value)].find(isPair);
}

/** @type {(value: Iterable<any>) => any[]} */
function itemsOf(value) {
  const items = [];
  for (const item of value) {
    if (items.push(item) === MOST_ITEMS) break;
  }
  return items;
}

/**
 * Like the console, but it never hides a square as [Array], and shows a list's nodes as their squares.
 * @type {(value: any, depth?: number) => string}
 */
function show(value, depth = 0) {
  if (typeof value === "function") return "";
  if (!isObject(value) || value instanceof Error) return String(value);
  if (isPair(value)) return `[${value[0]},${value[1]}]`;
  if (depth > DEEPEST) return "";
  if (Symbol.iterator in value) return `[${itemsOf(value).map((item) => show(squareOf(item) ?? item, depth + 1)).join(", ")}]`;
  const fields = Object.entries(value).slice(0, MOST_FIELDS);
  if (fields.length === 2 && fields.every(([, field]) => typeof field === "number") && squareOf(value)) return show(squareOf(value));
  // What an object holds may be a whole graph.
  return `{ ${fields.map(([key, field]) => `${key}: ${show(field, depth + (Array.isArray(field) ? 1 : 2))}`).join(", ")} }`;
}

/**
 * What `console.log(...values)` prints.
 * @type {(values: any[]) => string}
 */
function showPrinted([first, ...rest]) {
  const fill = (/** @type {string} */ code) => {
    if (rest.length === 0) return code;
    const value = rest.shift();
    return code === "%c" ? "" : show(value);
  };
  const start = typeof first === "string" ? first.replace(/%[sdifoOjc]/g, fill) : show(first);
  return [start, ...rest.map((value) => show(value))].join(" ");
}

/**
 * Each list of squares among other data, and the squares that a node's parents lead back through.
 * @type {(value: any, depth?: number) => string[]}
 */
function routesIn(value, depth = 0) {
  if (!isObject(value) || isPair(value)) return [];
  const items = Symbol.iterator in value ? itemsOf(value) : [];
  if (items.length > 0 && items.every((item) => typeof item === "string" || squareOf(item))) return [show(items)];

  const chain = [];
  for (let node = value; squareOf(node) && chain.length < MOST_ITEMS; node = node.parent ?? node.previous ?? node.prev ?? node.predecessor) {
    chain.unshift(node);
  }
  const parts = depth < 2 ? [...items, ...(items.length > 0 ? [] : Object.values(value))].slice(0, MOST_FIELDS) : [];
  return [...(chain.length > 0 ? [show(chain)] : []), ...parts.flatMap((part) => routesIn(part, depth + 1))];
}
