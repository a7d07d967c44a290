// Chooses the language before anything is said: the address, then the switch, then the browser.
// Gives the words of a message in it, for what must be said while Python cannot.
// Runs in old browsers too: see requirements.js.
window.forceWords = (() => {
  const catalogues = JSON.parse(document.getElementById("catalogues").textContent);
  const switched = forceProfile.read("setting:language");
  // A poster leaves its link in the frame's name. Older ones name every language but English.
  const fromPoster = window.name.startsWith(location.hash + " <svg");
  const asked = new URLSearchParams(location.search).get("lang") || (fromPoster && "en");
  const known = (tag) => Object.keys(catalogues).find((code) => code.toLowerCase() === tag);
  const code = [asked, switched, ...navigator.languages, "en"]
    .filter(Boolean)
    .flatMap((tag) => [tag, tag.split(/[-_]/)[0]])
    .map((tag) => known(tag.toLowerCase()))
    .find(Boolean);
  const root = document.documentElement;
  const words = (message) => {
    const { messages } = catalogues[root.lang] || catalogues[code]; // A translator may set any.
    return (messages[message] || [message])[0];
  };

  const description = document.querySelector("meta[name=description]");
  const english = description.content;
  const describe = () => (description.content = words(english));
  new MutationObserver(describe).observe(root, { attributeFilter: ["lang"] });
  root.lang = code;
  return words;
})();
