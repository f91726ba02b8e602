// Starts Pyodide. That takes seconds, so one Python does all the jobs of a run.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import runDriver from "./run_driver.py" with { type: "text" };
import { send, serve } from "../sandbox.js";

/** @type {(files: import("../sandbox.js").Files) => ReturnType<typeof loadPyodide>} */
async function startPyodide(files) {
  // Compiled here, since Pyodide waits for ever in a browser that refuses its wasm.
  const module = await WebAssembly.compile(files["pyodide.asm.wasm"]);
  const realFetch = self.fetch;
  // Pyodide asks for two files by address, and the worker has no way to the site's offline copy.
  self.fetch = async (address) => new Response(files[String(address).replace("pyodide:/", "")]);
  WebAssembly.instantiateStreaming = async (_, imports) => ({ module, instance: await WebAssembly.instantiate(module, imports) });
  const pyodide = await loadPyodide({
    indexURL: "pyodide:/",
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
    createPyodideModule,
    stdout: send,
    stderr: () => {},
  });
  self.fetch = realFetch;
  // WebKit ends a worker only when it is in JavaScript. Python goes there to look at this.
  pyodide.setInterruptBuffer(new Uint8Array(1));
  return pyodide;
}

serve(async (files) => {
  const pyodide = await startPyodide(files);
  const scope = pyodide.toPy({});
  pyodide.runPython(runDriver, { globals: scope });
  return async (job) => {
    for (const { path, text } of job.files) {
      pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      pyodide.FS.writeFile(path, text);
    }
    return () => scope.get("run_driver")(job.driver, job.input, job.folder);
  };
});
