// The page's part in keeping work: the answers of a student with no nickname, and a question before work is lost.

const SITTING = "mark1-sitting";

/** Comes before the worker is started. @param {Worker} worker */
export function watchOverWork(worker) {
  const root = document.documentElement;
  let holdsUnkeptWork = false; // of a kind that is never stored
  // It lasts through a reload, but not into the next student's tab. A browser that blocks all storage throws.
  try {
    const results = sessionStorage.getItem(SITTING);
    if (results) worker.postMessage({ event: { kind: "Sitting", results } });
  } catch {}

  worker.addEventListener("message", ({ data }) => {
    if (data.stored) root.dataset.work = "stored";
    if (!data.frame) return;
    holdsUnkeptWork = data.frame.unkept;
    root.dataset.work = data.frame.isBehind ? "unstored" : "stored";
    try {
      if (data.frame.sitting) sessionStorage.setItem(SITTING, data.frame.sitting);
    } catch (/** @type {any} */ error) {
      worker.postMessage({ event: { kind: "NotStored", full: error.name === "QuotaExceededError" } });
    }
  });
  addEventListener("beforeunload", (event) => {
    if (holdsUnkeptWork || root.dataset.work === "unstored") event.preventDefault();
  });
}
