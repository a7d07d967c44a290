// Shows Home and the rules until Python takes over, from templates that Python's views have filled.
// It leaves data-chosen on <html>, for app/site.py to carry out.
(() => {
  const root = document.documentElement;
  const sheet = document.getElementById("sheet");
  const templates = document.querySelector(`#early-home > [lang="${root.lang}"]`);

  function fill(name) {
    for (const template of templates.querySelectorAll(`[data-part="${name}"]`)) {
      document.querySelector(template.dataset.into).replaceChildren(template.content.cloneNode(true));
    }
  }

  const stored = forceProfile.read;

  // The choice that leads, or null if Python is going to open something other than Home.
  function lead() {
    if (location.hash || forceProfile.willAsk()) return null;
    const usual = stored("setting:welcomed") ? "play" : "learn";
    if (!history.state) return stored(`game:${stored("setting:last-game")}`) ? null : usual;
    try {
      const { screen, detail } = JSON.parse(history.state.split("\n")[0]); // See state/address.py.
      return screen === "home" ? detail || usual : null;
    } catch {
      return null; // An earlier release has left the key of a save there.
    }
  }

  // `null` takes the choice back.
  function choose(chosen) {
    for (const button of document.querySelectorAll("#game [data-do]")) {
      if (button === chosen) button.setAttribute("aria-pressed", "true");
      else button.removeAttribute("aria-pressed");
    }
    if (chosen) root.dataset.chosen = chosen.dataset.do;
    else delete root.dataset.chosen;
    const label = chosen?.querySelector("span")?.textContent ?? chosen?.getAttribute("aria-label");
    forceBoot.waitFor(label);
  }

  function press({ target }) {
    const button = target.closest("[data-do]");
    if (target === sheet || button?.dataset.do === "close") {
      sheet.close();
    } else if (button?.dataset.do === "rules") {
      // The header's other buttons open sheets too, and only one can be open.
      if (document.querySelector("header [aria-pressed]")) choose(null);
      fill("rules");
      sheet.showModal();
    } else if (button) {
      choose(button.hasAttribute("aria-pressed") ? null : button);
    }
  }

  function leave() {
    choose(null);
    delete root.dataset.home;
  }

  const first = lead();
  if (!first) return;
  fill("home");
  fill(first);
  root.dataset.home = "";
  const untilReady = { signal: forceBoot.untilReady };
  addEventListener("click", press, untilReady);
  addEventListener("hashchange", leave, untilReady);
})();
