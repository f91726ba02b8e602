// Runs before the first paint: the page's folder, the visitor's theme, and a shell that already takes taps.
{
  const root = document.documentElement;

  // A host may serve the folder /knight without its slash, and relative addresses would then miss it.
  if (!/\/(index|[^/]*\.html?)?$/.test(location.pathname)) {
    history.replaceState(null, "", `${location.pathname}/${location.search}${location.hash}`);
  }

  try {
    const stored = new URLSearchParams(localStorage.getItem("knights-travails:preferences") ?? "");
    root.dataset.board = stored.get("theme") ?? "wood";
    root.dataset.scheme = stored.get("scheme") ?? "system";
    root.dataset.pieces = stored.get("pieces") ?? "classic";
    root.dataset.notation = stored.get("notation") ?? "san";
  } catch {
    // Storage is blocked, so the defaults stand.
  }

  root.dataset.embed = String(/[#&]embed=1(?!\d)/.test(location.hash));

  const size = /[#&]size=([1-9]\d?)x([1-9]\d?)(?!\d)/.exec(location.hash)?.slice(1).map(Number);
  const [files, ranks] = size && Math.max(...size) <= 64 ? size : [8, 8];
  root.style.cssText = `--files:${files};--ranks:${ranks}`;

  root.dataset.size = `${files},${ranks}`;

  /** Leaves an end where src/first_answer.rs and the style sheet find it.
   * @param {string} end
   * @param {string | null} name */
  const noteEnd = (end, name) => {
    const [, letters = "", rank = ""] = /^([a-z]+)(\d+)$/.exec(name ?? "") ?? [];
    const x = [...letters].reduce((file, letter) => file * 26 + letter.charCodeAt(0) - 96, 0) - 1;
    const y = Number(rank) - 1;
    root.dataset[end] = name ? `${x},${y}` : "";
    root.style.setProperty(`--${end}`, name ? `${(x * 100) / (files - 1)}% ${100 - (y * 100) / (ranks - 1)}%` : "200% 200%");
  };
  const link = () => new URLSearchParams(location.hash.slice(1));
  const readAddress = () => {
    // The shell answers only a pair on an empty board. Any other link waits for the app.
    const isPair = [...link()].every(([key, value]) => (key === "size" ? value === `${files}x${ranks}` : /^(from|to)=[a-z]+\d+$/.test(`${key}=${value}`)));
    root.toggleAttribute("data-pair", isPair);
    for (const end of ["from", "to"]) noteEnd(end, isPair ? link().get(end) : null);
  };
  readAddress();

  let lastTapped = "";
  addEventListener("click", ({ target, clientX, clientY }) => {
    if (!(target instanceof Element)) return;
    if (target.matches("[data-reload]")) location.reload();
    if (target.id !== "shell-board" || !root.hasAttribute("data-pair")) return;
    const { left, bottom, width } = target.getBoundingClientRect();
    const [x, y] = [clientX - left, bottom - clientY].map((offset) => Math.floor((offset * files) / width));
    const name = `${["", "a", "b"][Math.floor(x / 26)]}${String.fromCharCode(97 + (x % 26))}${y + 1}`;
    if (name === lastTapped || x >= files || y >= ranks) return;
    lastTapped = name;

    // Taps go in the address, where the app and a reload both find them.
    const from = link().has("to") ? null : link().get("from");
    const sizeKey = size ? `&size=${files}x${ranks}` : "";
    if (from) history.replaceState(true, "", `#from=${from}&to=${name}${sizeKey}`);
    else history.pushState(true, "", `#from=${name}${sizeKey}`);
    readAddress();
  });

  const fetchFirstAnswer = () => {
    const script = new URL("first-answer.js", location.href).href;
    // On a fast network the app is here within this time, and an answer before it would only flicker.
    const isSlow = new Promise((resolve) => setTimeout(resolve, 500 - performance.now()));
    Promise.all([import(script), fetch("first-answer_bg.wasm"), isSlow, isParsed])
      .then(([module, wasm]) => document.getElementById("shell-board") && module.default({ module_or_path: wasm }))
      .catch(() => {
        // The app answers when it comes.
      });
  };
  const isParsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  if (root.hasAttribute("data-pair")) {
    // It is fetched only where the app will be late: this page was slow to come, or the app still is.
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const hasAppCome = () => performance.getEntriesByType("resource").some(({ name }) => name.endsWith("_bg.wasm"));
    if (visit && (visit.responseEnd || performance.now()) - visit.requestStart > 140) fetchFirstAnswer();
    else setTimeout(() => hasAppCome() || fetchFirstAnswer(), 600);
  }

  addEventListener("error", (event) => {
    // An error in a browser extension is none of ours.
    if (event.filename.startsWith(location.origin)) root.dataset.failed = "";
  });
}
