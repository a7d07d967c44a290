// Settles whose tab this is, before any setting is read. See store/profiles.py.
// Runs in old browsers too: see requirements.js.
window.forceProfile = (() => {
  let id = "";
  try {
    const chosen = sessionStorage.getItem("force-profile");
    id = chosen === null ? localStorage.getItem("force:device:last-profile") || "" : chosen;
    // Another tab may change player while Python loads in this one.
    if (!("embed" in document.documentElement.dataset)) sessionStorage.setItem("force-profile", id);
  } catch {
    // Storage is denied, so there is only the first profile.
  }

  // Python would take far longer to pass over the other profiles' keys.
  const keys = (start) => Object.keys(localStorage).filter((key) => key.startsWith(start));

  function read(name) {
    try {
      return localStorage.getItem(id ? `force:profile:${id}:${name}` : `force:${name}`);
    } catch {
      return null; // Storage is denied, so nothing was remembered.
    }
  }

  // Whether Python is going to open on the faces.
  function willAsk() {
    if (location.hash || history.state) return false;
    try {
      const cards = keys("force:device:profile:").map((key) => localStorage.getItem(key));
      return cards.filter((card) => !card.includes('"deleted": 1')).length > 1;
    } catch {
      return false;
    }
  }

  return { keys, read, willAsk };
})();
