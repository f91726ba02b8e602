// Ruby and Python programs for the tests: right ones, and ones with something planted in them.
import { readFile } from "node:fs/promises";

const program = (name) => readFile(new URL(`../programs/${name}`, import.meta.url), "utf8");

export const RIGHT = { Ruby: await program("knight.rb"), Python: await program("knight.py") };

/** `changes` are pairs of a text and what takes its place. */
export function changed(source, ...changes) {
  for (let index = 0; index < changes.length; index += 2) {
    if (!source.includes(changes[index])) throw new Error(`The program has no ${changes[index]}`);
    source = source.replace(changes[index], () => changes[index + 1]);
  }
  return source;
}

const ruby = (...changes) => changed(RIGHT.Ruby, ...changes);
const python = (...changes) => changed(RIGHT.Python, ...changes);

/** By what the report says of each. */
export const BUGS = {
  "come out backwards": { Python: python("return routes[tuple(end)]", "return routes[tuple(end)][::-1]") },
  "not breadth-first": {
    Ruby: ruby("queue.each do |x, y|", "while (x, y = queue.pop)"),
    Python: python("for x, y in queue:", "while queue:\n        x, y = queue.pop()"),
  },
  "start is the target": {
    Ruby: ruby("@finish = finish", "@finish = finish\n    start.map(&:to_s) while start == finish"),
    Python: python("    queue = [", "    while start == end:\n        pass\n    queue = ["),
  },
};

/** Each asks for a gigabyte on one pair, and hangs whenever the start is the target. */
export const RUNAWAYS = {
  Ruby: changed(BUGS["start is the target"].Ruby, "  def travel", "  def travel\n    Array.new(10) { 'x' * 100_000_000 } if @finish == [7, 7]"),
  Python: changed(BUGS["start is the target"].Python, "    while start", "    [bytearray(100_000_000) for _ in range(10) if end == [7, 7]]\n    while start"),
};

export const ALL_REFUSED = "refused refused refused refused refused";

/** Each crashes with what came of asking for the page, its storage, another host, a script and `eval`. */
export const BRIDGE_ATTEMPTS = {
  Ruby: (other) => `require 'js.so'
WORLD = JS.global
REQUEST = WORLD[:Reflect].call(:construct, WORLD[:XMLHttpRequest], WORLD[:Array].call(:of))
attempts = [
  -> { WORLD[:document].call(:hasFocus) },
  -> { WORLD[:indexedDB].call(:open, 'x') },
  -> { REQUEST.call(:open, 'GET', '${other}', false) && REQUEST.call(:send) },
  -> { WORLD.call(:importScripts, '${other}') },
  -> { JS.eval('return 1') }
]
def outcome(attempt)
  attempt.call
  'allowed'
rescue JS::Error
  'refused'
end
raise attempts.map { |attempt| outcome(attempt) }.join(' ')`,
  Python: (other) => `import js
from pyodide.ffi import JsException
def outcome(attempt):
    try:
        attempt()
        return "allowed"
    except (JsException, AttributeError):
        return "refused"
request = js.XMLHttpRequest.new()
request.open("GET", "${other}", False)
attempts = [lambda: js.document.title, lambda: js.indexedDB.open("x"), request.send, lambda: js.importScripts("${other}"), lambda: js.eval("1")]
raise Exception(" ".join(map(outcome, attempts)))`,
};

/**
 * Each first makes sure that its bridge and its memory are bounded, and then hangs when the start is the target.
 * Firefox takes a second to hand Python each of JavaScript's errors, so there a promise swallows them.
 */
export const GUARDED = {
  Ruby: (other) => `${BRIDGE_ATTEMPTS.Ruby(other).replace(/^raise (.*)/m, `raise 'A guard is down.' unless $1 == '${ALL_REFUSED}'`)}
begin
  raise "It got #{('x' * 600_000_000).size} bytes."
rescue NoMemoryError
  # As it should be.
end
${BUGS["start is the target"].Ruby}`,
  Python: (other) => `import js
request = js.XMLHttpRequest.new()
request.open("GET", "${other}", False)
js.Promise.new(request.send.bind(request, None))
js.Promise.new(js.importScripts.bind(None, "${other}"))
js.Promise.new(js.eval.bind(None, "self.ran = true"))
assert js.origin == "null" and request.status == 0 and not hasattr(js, "ran") and not hasattr(js, "document")
try:
    raise Exception(len(bytes(600_000_000)))
except MemoryError:
    pass
${BUGS["start is the target"].Python}`,
};
