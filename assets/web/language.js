// Chooses the language of a page's own words. The panel chooses its own, in mark1/i18n/catalogues.py.

/**
 * The one in the address, or else the first of the browser's that is on offer, or else the first on offer.
 * @param {string[]} offered Codes such as `pl` and `pt_BR`. @param {string | null} [remembered]
 */
export function chooseLanguage(offered, remembered) {
  const asked = [new URLSearchParams(location.search).get("lang"), remembered, ...navigator.languages];
  for (const wanted of asked) {
    const full = (wanted ?? "").toLowerCase().replace("-", "_");
    const short = full.split("_")[0];
    const found =
      offered.find((code) => code.toLowerCase() === full) ?? offered.find((code) => code.split("_")[0] === short);
    if (found) return found;
  }
  return offered[0];
}

/** Fills in each element that names a word. @param {string} language @param {Record<string, string>} words */
export function showWords(language, words) {
  document.documentElement.lang = language.replace("_", "-");
  for (const one of document.querySelectorAll("[data-word]")) {
    one.textContent = words[one.getAttribute("data-word") ?? ""];
  }
}
