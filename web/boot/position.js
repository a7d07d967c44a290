// Shows a returning player's position until Python takes over. store/picture.py has drawn it.
(() => {
  // The key of the save that Python is going to open, if the address says so for certain.
  function awaitedKey() {
    if (forceProfile.willAsk()) return null;
    if (!history.state) return location.hash ? null : forceProfile.read("setting:last-game");
    // See state/address.py. After that JSON, a tab may carry writes that storage has refused.
    const { screen } = JSON.parse(history.state);
    return screen.startsWith("game:") ? screen.slice("game:".length) : null;
  }

  function picture() {
    try {
      const { key, save, markup } = JSON.parse(localStorage.getItem("force:device:picture"));
      const isCurrent = key === awaitedKey() && save === forceProfile.read(`game:${key}`);
      return isCurrent && !sessionStorage.getItem("force-refused") ? markup : null;
    } catch {
      return null; // There is none, or storage is denied, or the entry is of another kind.
    }
  }

  const markup = picture();
  if (!markup) return;
  document.getElementById("board").insertAdjacentHTML("beforebegin", markup);
  const remove = () => document.getElementById("early-position")?.remove();
  forceBoot.untilReady.addEventListener("abort", remove);
  addEventListener("popstate", remove, { signal: forceBoot.untilReady });
})();
