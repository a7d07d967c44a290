// Applies the remembered theme before the first paint, and keeps the browser's own bars in step.
{
  const root = document.documentElement;
  const colours = [...document.querySelectorAll("meta[name='theme-color']")];
  new MutationObserver(() => {
    for (const colour of colours) {
      const { theme } = colour.dataset;
      if (!root.dataset.theme) colour.media = `(prefers-color-scheme: ${theme})`;
      else colour.media = root.dataset.theme === theme ? "all" : "not all";
    }
  }).observe(root, { attributeFilter: ["data-theme"] });

  const chosen = forceProfile.read("setting:theme");
  const isKnown = colours.some((colour) => colour.dataset.theme === chosen);
  // An embed follows the system, as its poster does.
  if (isKnown && !("embed" in root.dataset)) root.dataset.theme = chosen;
}
