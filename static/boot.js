// Runs before the first paint: the page's folder, the visitor's theme, and a shell that already takes taps.
{
  const root = document.documentElement;

  // A host may serve the folder /knight without its slash, and relative addresses would then miss it.
  if (!/\/(index|[^/]*\.html?)?$/.test(location.pathname)) {
    history.replaceState(null, "", `${location.pathname}/${location.search}${location.hash}`);
  }

  root.toggleAttribute("data-from-disk", location.protocol === "file:");

  try {
    const stored = new URLSearchParams(localStorage.getItem("knights-travails:preferences") ?? "");
    root.dataset.board = stored.get("theme") ?? "wood";
    root.dataset.scheme = stored.get("scheme") ?? "system";
  } catch {
    // Storage is blocked, so the defaults stand.
  }

  const link = () => new URLSearchParams(location.hash.slice(1));
  let [files, ranks] = [8, 8];
  let lastTapped = "";

  // The first paint needs the board's shape. The rest of a link is for src/app/first_answer.rs to read.
  const layOut = () => {
    const size = /^([1-9]\d?)x([1-9]\d?)$/.exec(link().get("size") ?? "")?.slice(1).map(Number);
    [files, ranks] = size && Math.max(...size) <= 64 ? size : [8, 8];
    lastTapped = "";
    root.style.cssText = `--files:${files};--ranks:${ranks}`;
    root.dataset.embed = String(link().get("embed") === "1");
    // A tap replaces the link, so it must hold no more than a pair on an empty board.
    const isBare = [...link()].every(([key, value]) => key === "from" || key === "to" || (key === "size" && value === `${files}x${ranks}`));
    root.toggleAttribute("data-takes-taps", isBare && (link().has("from") || !link().has("to")));
    root.toggleAttribute("data-has-knight", link().has("from"));
  };
  layOut();
  addEventListener("hashchange", () => document.getElementById("shell-board") && layOut());

  addEventListener("click", ({ target, clientX, clientY }) => {
    if (!(target instanceof Element)) return;
    if (target.matches("[data-reload]")) location.reload();
    if (target.id !== "shell-board" || !root.hasAttribute("data-takes-taps")) return;
    const { left, bottom, width } = target.getBoundingClientRect();
    const [x, y] = [clientX - left, bottom - clientY].map((offset) => Math.floor((offset * files) / width));
    const name = `${["", "a", "b"][Math.floor(x / 26)]}${String.fromCharCode(97 + (x % 26))}${y + 1}`;
    if (name === lastTapped || x >= files || y >= ranks) return;

    // Taps go in the address, where the first answer, the app and a reload all find them.
    const from = link().has("to") ? null : link().get("from");
    const sizeKey = link().has("size") ? `&size=${files}x${ranks}` : "";
    if (from) {
      history.replaceState(true, "", `#from=${encodeURIComponent(from)}&to=${name}${sizeKey}`);
    } else {
      history.pushState(true, "", `#from=${name}${sizeKey}`);
      layOut();
    }
    lastTapped = name;
    root.style.setProperty(from ? "--to" : "--from", `${(x * 100) / (files - 1)}% ${100 - (y * 100) / (ranks - 1)}%`);
  });

  /** @param {number} milliseconds */
  const after = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const isParsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  /** Settles once it has been fetched, or could not be. */
  const fetchFirstAnswer = () => {
    const script = import(new URL("first-answer.js", location.href).href);
    const wasm = fetch("first-answer_bg.wasm").then((response) => response.arrayBuffer());
    // On a fast network the app is here within this time, and an answer before it would only flicker.
    Promise.all([script, wasm, after(500 - performance.now()), isParsed])
      .then(([module, bytes]) => document.getElementById("shell-board") && module.default({ module_or_path: bytes }))
      .catch(() => {
        // The app answers when it comes.
      });
    return Promise.allSettled([wasm]);
  };

  // The first answer is fetched only where the app will be late: this page was slow to come, or the app still is.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isSlow = visit && (visit.responseEnd || performance.now()) - visit.requestStart > 140;
  const hasAppCome = () => performance.getEntriesByType("resource").some(({ name }) => /\/web[^/]*\.wasm$/.test(name));
  if (!isSlow) setTimeout(() => hasAppCome() || fetchFirstAnswer(), 600);
  // The app's loader, in Trunk.toml, waits for this. Side by side, the first answer would take twice as long.
  Object.assign(window, { isNetworkFree: isSlow ? Promise.race([fetchFirstAnswer(), after(3000)]) : Promise.resolve() });

  addEventListener("error", (event) => {
    // An error in a browser extension is none of ours.
    if (event.filename.startsWith(location.origin)) root.dataset.failed = "";
  });
}
