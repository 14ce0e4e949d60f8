// Starts the page's scripts, and says why if the machine cannot run. It is written into index.html, and keeps to the
// JavaScript of 2017, so that it works when nothing else does.
{
  /** @param {string} id @returns {any} */
  const element = (id) => document.getElementById(id);
  const site = JSON.parse(element("site").textContent);
  const CAUSE = /\[(unreachable|missing|damaged|mistyped|old|unserved)\] (.*)/;
  const NO_MEMORY = /MemoryError|out of memory|allocat(e|ion) (of )?(wasm )?memory/i;
  const RESTART_MILLISECONDS = 5000; // a kiosk shows a fault for this long, so that a lasting one can be read

  const words = () => {
    const spoken = element("splash").hasAttribute("data-speaking") ? document.documentElement.lang : "";
    const asked = [spoken, new URLSearchParams(location.search).get("lang") || "", ...navigator.languages];
    const full = asked.map((code) => code.replace("-", "_"));
    const codes = full.map((code) => (code in site.words ? code : code.split("_")[0]));
    return site.words[codes.find((code) => code in site.words) || "en"];
  };

  /** With no network and no stored copy, a reload would end on the browser's own page of error, and stay there. */
  const restartSoon = async () => {
    await new Promise((done) => setTimeout(done, RESTART_MILLISECONDS));
    const isStored = navigator.serviceWorker && navigator.serviceWorker.controller;
    const reply = await fetch("site.json", { cache: "no-cache" }).catch(() => null);
    if (isStored || (reply && reply.ok)) location.reload();
    else restartSoon();
  };

  /** An error's message may name its cause in brackets. Any other is a fault of ours. @param {string} message */
  const show = (message) => {
    const lastLine = message.trim().split("\n").pop();
    const [, cause, detail] = CAUSE.exec(message) || ["", NO_MEMORY.test(message) ? "no_memory" : "crashed", lastLine];
    element("status").removeAttribute("data-word");
    element("status").textContent = words()[cause];
    element("detail").textContent = detail;
    element("reload").textContent = words().reload;
    element("reload").onclick = () => location.reload();
    element("reload").hidden = cause === "old" || cause === "unserved";
    element("progress").hidden = true;
    element("splash").className = "failed";
    element("splash").hidden = false;
    console.error(message);
    if (new URLSearchParams(location.search).has("kiosk") && !element("reload").hidden) restartSoon();
  };

  /** A browser does not say why a script would not load, so each is asked for again. */
  const whyAScriptFailed = async () => {
    for (const name of Object.keys(site.sizes).filter((file) => file.startsWith(site.page) && file.endsWith(".js"))) {
      const reply = await fetch(name, { cache: "reload" }).catch(() => null);
      const content = reply && (await reply.blob().catch(() => null));
      if (!reply || !content) return `[unreachable] ${name}`;
      if (!reply.ok) return `[missing] ${name}`;
      if (!/(java|ecma)script/.test(content.type)) return `[mistyped] ${content.type}`;
      if (content.size !== site.sizes[name]) return `[damaged] ${name}`;
    }
    return null;
  };

  /** With no service worker, a browser may have kept this page from before an update. */
  const reloadIfStale = async () => {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const isChecked = navigator.serviceWorker && navigator.serviceWorker.controller;
    if (isChecked || arrival.type === "reload") return;
    const present = await (await fetch("site.json", { cache: "no-cache" })).json();
    if (present.mark !== site.mark) location.reload();
  };

  /** @param {string} message */
  const scriptFailed = async (message) => show((await whyAScriptFailed()) || message);

  /** The worker may be only slow, so nothing is said unless a script is surely missing. */
  const workerIsSilent = async () => {
    const why = await whyAScriptFailed();
    if (why && why.startsWith("[missing]")) show(why);
  };

  const needed = ["WebAssembly", "OffscreenCanvasRenderingContext2D", "DecompressionStream"];
  const lacking = needed.filter((name) => !(name in window));
  if (location.protocol === "file:") show("[unserved] ");
  else if (lacking.length) show(`[old] ${lacking.join(", ")}`);
  else {
    addEventListener("mark1-failed", (event) => show(/** @type {CustomEvent} */ (event).detail));
    addEventListener("mark1-script-failed", (event) => scriptFailed(/** @type {CustomEvent} */ (event).detail));
    addEventListener("mark1-worker-silent", workerIsSilent);
    import(`./${site.page}/page.js`).catch((error) => scriptFailed(String(error)));
    reloadIfStale().catch(console.warn); // with no network, the page that it has is the best there is
  }
}
