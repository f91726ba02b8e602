// Runs before the first paint: the visitor's theme, the link's board size, and a notice if the app fails.
{
  const root = document.documentElement;
  try {
    const stored = new URLSearchParams(localStorage.getItem("knights-travails:preferences") ?? "");
    root.dataset.board = stored.get("theme") ?? "wood";
    root.dataset.scheme = stored.get("scheme") ?? "system";
  } catch {
    // Storage is blocked, so the defaults stand.
  }
  const size = /[#&]size=([1-9]\d?)x([1-9]\d?)(&|$)/.exec(location.hash);
  if (size && Number(size[1]) <= 64 && Number(size[2]) <= 64) {
    root.style.cssText = `--files:${size[1]};--ranks:${size[2]}`;
  }
  addEventListener("error", (event) => {
    // An error in a browser extension is none of ours.
    if (event.filename.startsWith(location.origin)) root.dataset.failed = "";
  });
}
