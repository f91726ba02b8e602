// Starts ruby.wasm. Each job gets a Ruby of its own, as it does on the command line.
import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { RubyVM } from "@ruby/wasm-wasi";
import runDriver from "./run_driver.rb" with { type: "text" };
import { send, serve } from "../sandbox.js";

/** @type {(text: string) => File} */
const fileOf = (text) => new File(new TextEncoder().encode(text));

/** @type {(files: import("../sandbox.js").Job["files"]) => PreopenDirectory} */
function fileSystem(files) {
  const root = new PreopenDirectory("/", new Map());
  for (const { path, text } of files) {
    const names = path.split("/").slice(1);
    let folder = root.dir;
    for (const name of names.slice(0, -1)) {
      const known = folder.contents.get(name);
      const inner = known instanceof Directory ? known : new Directory([]);
      folder.contents.set(name, inner);
      folder = inner;
    }
    folder.contents.set(names[names.length - 1], fileOf(text));
  }
  return root;
}

serve(async (files) => {
  const module = await WebAssembly.compile(files["ruby+stdlib.wasm"]);
  return async (job) => {
    const stdin = new OpenFile(fileOf(job.input));
    const stdout = ConsoleStdout.lineBuffered(send);
    const stderr = new ConsoleStdout(() => {});
    // Ruby's own way to take a value from JavaScript needs `eval`, which the page does not allow.
    const root = fileSystem([...job.files, { path: "/driver", text: job.driver }, { path: "/folder", text: job.folder }]);
    const wasip1 = new WASI([], [], [stdin, stdout, stderr, root], { debug: false });
    const args = ["ruby.wasm", "--disable-gems", "-W0", "-EUTF-8", "-e_=0"];
    const { vm } = await RubyVM.instantiateModule({ module, wasip1, args });
    return () => vm.eval(runDriver);
  };
});
