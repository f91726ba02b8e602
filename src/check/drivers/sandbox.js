// Ties an interpreter to the worker's messages. src/checker/sandbox.rs is the other side.

/**
 * @typedef {object} Job
 * @property {string} driver The code to run.
 * @property {string} input Its standard input.
 * @property {string} folder Its current folder.
 * @property {{ path: string, text: string }[]} files The visitor's program.
 */

/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Files The interpreter's own, by name. */

/** @typedef {(job: Job) => Promise<() => void>} Prepare Sets a job up, and gives what runs it. */

/** @type {(line: string) => void} */
export const send = self.postMessage.bind(self);

/**
 * The first message is the interpreter's files, and each later one is a job.
 * @param {(files: Files) => Promise<Prepare>} start
 */
export function serve(start) {
  // A program can reach this worker's globals through its JavaScript bridge.
  self.postMessage = () => {};
  self.importScripts = () => {
    throw new Error("A program cannot load scripts.");
  };

  /** @type {Prepare | undefined} */
  let prepare;
  self.onmessage = async ({ data }) => {
    try {
      if (prepare) {
        const run = await prepare(JSON.parse(data));
        send("@sandbox begun");
        run();
      } else {
        prepare = await start(data);
      }
      send("@sandbox idle");
    } catch (error) {
      send(`@sandbox broken ${String(error).split("\n")[0]}`);
    }
  };
}
