// Puts a plain message in place of the page where the browser is too old or style.css is not whole.
// This file and those before it must run on iOS 12, which has ES2019 and nothing later.
window.forceRequireStyles = (() => {
  const sentences = JSON.parse(document.getElementById("boot-sentences").textContent);

  function element(tag, message) {
    return Object.assign(document.createElement(tag), { textContent: forceWords(message) });
  }

  function showOnly([title, advice], ...buttons) {
    // The rest of the page becomes unseen text. After window.stop(), Chromium would never paint.
    if (document.readyState === "loading") document.write("<body><plaintext hidden>");
    for (const sheet of document.querySelectorAll("link[rel=stylesheet]")) sheet.remove();
    const notice = document.createElement("main");
    notice.setAttribute("role", "alert");
    notice.style.cssText = "max-width: 32em; margin: auto; padding: 1em; font: 1.1em/1.4 sans-serif";
    notice.append(element("h2", title), element("p", advice), ...buttons);
    document.body = document.createElement("body");
    document.body.append(notice);
    document.documentElement.style.setProperty("color-scheme", "light dark");
    document.documentElement.dataset.boot = "failed";
  }

  // Each of these came with one of the oldest browsers that the page supports, or just before it.
  function isNewEnough() {
    try {
      new RegExp("(?<=a)"); // Safari 16.4
    } catch {
      return false;
    }
    const hasMixing = CSS.supports("color", "color-mix(in srgb, red, blue)"); // Chrome 111
    return hasMixing && "toSorted" in []; // Firefox 115
  }

  if (!isNewEnough()) showOnly(sentences.old);

  return () => {
    const style = getComputedStyle(document.documentElement);
    // Firefox computes no style at all in a hidden frame.
    if (!style.display || style.getPropertyValue("--styles")) return;
    const retry = element("button", sentences.retry);
    retry.style.cssText = "min-height: 44px; padding: 0 1.5em; font: inherit";
    // A reload alone could take the same half from the browser's cache.
    const reload = () => location.reload();
    retry.onclick = () =>
      fetch("style.css", { cache: "reload" }).then((response) => response.text()).then(reload, reload);
    forceBoot.fail("download");
    showOnly(sentences.download, retry);
  };
})();
