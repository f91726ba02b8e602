// Runs before the first paint: the page's folder, the visitor's theme, and a shell that already takes clicks.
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
  } catch {
    // Storage is blocked, so the defaults stand.
  }

  root.dataset.embed = String(/[#&]embed=1(?!\d)/.test(location.hash));

  const size = /[#&]size=([1-9]\d?)x([1-9]\d?)(?!\d)/.exec(location.hash)?.slice(1).map(Number);
  const [files, ranks] = size && Math.max(...size) <= 64 ? size : [8, 8];
  root.style.cssText = `--files:${files};--ranks:${ranks}`;

  addEventListener("click", ({ target, clientX, clientY }) => {
    if (!(target instanceof Element)) return;
    if (target.matches("[data-reload]")) location.reload();
    if (target.id !== "shell-board") return;
    // The app takes up these picks when it starts.
    const { left, bottom, width } = target.getBoundingClientRect();
    const [x, y] = [clientX - left, bottom - clientY].map((offset) => Math.floor((offset * files) / width));
    root.dataset.picks = `${root.dataset.picks ?? ""} ${x},${y}`;
    if (target.children.length === 2) target.replaceChildren();
    const mark = target.appendChild(document.createElement("div"));
    mark.style.cssText = `left:${(x * 100) / files}%;bottom:${(y * 100) / ranks}%`;
  });

  addEventListener("error", (event) => {
    // An error in a browser extension is none of ours.
    if (event.filename.startsWith(location.origin)) root.dataset.failed = "";
  });
}
