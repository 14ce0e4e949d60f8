// Has the site stored for use with no network. A browser allows that only over HTTPS, or from its own computer.

// Several classes take turns at one address, each with its own lessons, so a class's site is not stored.
let isWanted = "serviceWorker" in navigator && !document.querySelector("meta[name=mark1-class]");

export async function storeForOffline() {
  if (!isWanted) return;
  isWanted = false;
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch (error) {
    console.warn(error); // a private window may refuse, and the site works all the same
  }
}
