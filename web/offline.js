// Registers the service worker once the game is up, and tells the page how things stand:
// `<html data-offline>` is "ready", "update" or absent, and `force:offline` announces each change.

(async () => {
  "use strict";

  const root = document.documentElement;
  const release = JSON.parse(document.getElementById("release").textContent);
  let registration;
  let latestQuestion;

  function gameIsUp() {
    return new Promise((resolve) => {
      const look = () => {
        if (!document.querySelector("[data-ready]")) return;
        observer.disconnect();
        resolve();
      };
      const observer = new MutationObserver(look);
      observer.observe(root, { subtree: true, attributeFilter: ["data-ready"] });
      look();
    });
  }

  async function register() {
    // Registering again would queue behind an update, which on a bad network may take minutes.
    const known = await navigator.serviceWorker.getRegistration();
    if (known?.active && known.scope === new URL("./", location).href) return known;
    // Trying would only put an error in the console. Plain HTTP is loopback, which is never away.
    if (!navigator.onLine && location.protocol === "https:") throw new Error("no network");
    return navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
  }

  async function check() {
    try {
      registration = await register();
      registration.onupdatefound = awaitNewWorker;
      awaitNewWorker();
      ask();
    } catch {
      // Service workers are missing, denied or out of reach. The game plays on without them.
    }
  }

  function awaitNewWorker() {
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      if (worker) worker.onstatechange = () => worker.state === "activated" && ask();
    }
  }

  function ask() {
    if (registration.active?.state !== "activated") return;
    const question = (latestQuestion = new MessageChannel());
    question.port1.onmessage = ({ data }) => question === latestQuestion && announce(data);
    registration.active.postMessage(release, [question.port2]);
  }

  function announce(state) {
    if (state === (root.dataset.offline ?? null)) return;
    if (state) root.dataset.offline = state;
    else delete root.dataset.offline;
    dispatchEvent(new Event("force:offline"));
    if (state) askToBeKept();
  }

  // Chromium and Safari decide in silence. Firefox, which names no vendor, would ask the player.
  function askToBeKept() {
    if (/^(Google|Apple)/.test(navigator.vendor)) navigator.storage?.persist?.().catch(() => {});
  }

  function linkManifest() {
    const name = `manifest.${root.lang}.json`;
    document.querySelector("link[rel=manifest]").href = name in release.files ? name : "manifest.json";
  }

  linkManifest();
  new MutationObserver(linkManifest).observe(root, { attributeFilter: ["lang"] });

  await gameIsUp();
  // An installed app may be put aside and taken up for weeks without ever being loaded again.
  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("online", check);
  check();
})();
