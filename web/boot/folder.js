// A host may serve this page at /force, where its files would be looked for one folder too high.
// Runs in old browsers too: see requirements.js.
if (/^https?:/.test(location.protocol) && !/(\/|\/index|\.html?)$/i.test(location.pathname)) {
  const folder = `${location.origin}${location.pathname}/${location.search}${location.hash}`;
  const [arrival] = performance.getEntriesByType("navigation");
  if (arrival && arrival.redirectCount) {
    // The host may be one that takes the slash off again, so asking for it could go on for ever.
    history.replaceState(history.state, "", folder);
  } else {
    // A real visit, since a service worker looks after only the pages opened inside its folder.
    location.replace(folder);
  }
}
