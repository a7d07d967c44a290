// Chooses the language before anything is said: the address, then the switch, then the browser.
// Gives the words of a message in it, for what must be said while Python cannot.
window.forceWords = (() => {
  const catalogues = JSON.parse(document.getElementById("catalogues").textContent);
  let switched = null;
  try {
    switched = localStorage.getItem("force:setting:language");
  } catch {
    // Storage is denied, so nothing was remembered.
  }
  // A poster leaves its link in the frame's name. Older ones name every language but English.
  const fromPoster = window.name.startsWith(location.hash + " <svg");
  const asked = new URLSearchParams(location.search).get("lang") || (fromPoster && "en");
  const known = (tag) => Object.keys(catalogues).find((code) => code.toLowerCase() === tag);
  const code = [asked, switched, ...navigator.languages, "en"]
    .filter(Boolean)
    .flatMap((tag) => [tag, tag.split(/[-_]/)[0]])
    .map((tag) => known(tag.toLowerCase()))
    .find(Boolean);
  document.documentElement.lang = code;
  return (message) => catalogues[code].messages[message]?.[0] ?? message;
})();
