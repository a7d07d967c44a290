// Times the page's work on input events and animation frames. It runs before the page's scripts.
(() => {
  let times = {};
  let started = 0;

  function elapsedSince(start) {
    // Style and layout would otherwise be put off until after the clock has stopped.
    document.documentElement.getBoundingClientRect();
    return performance.now() - start;
  }

  function record(kind, milliseconds) {
    (times[kind] ??= []).push(milliseconds);
  }

  // An event visits the window first and last, so these two enclose every handler of the page.
  function timeEvents(kind, report) {
    addEventListener(kind, () => (started = performance.now()), { capture: true });
    addEventListener(kind, () => report(elapsedSince(started)));
  }

  for (const kind of ["pointermove", "pointerup"]) {
    timeEvents(kind, (milliseconds) => record(kind, milliseconds));
  }
  // One movement of a finger fires both events, so their costs add up.
  timeEvents("touchmove", (milliseconds) => {
    const moves = times.pointermove;
    if (moves) moves[moves.length - 1] += milliseconds;
  });

  const changes = new MutationObserver(() => {});
  const requestFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) =>
    requestFrame((now) => {
      changes.observe(document, { subtree: true, childList: true, attributes: true });
      const start = performance.now();
      callback(now);
      const milliseconds = elapsedSince(start);
      // Frames that draw nothing would flatter the percentiles.
      if (changes.takeRecords().length) record("frame", milliseconds);
      changes.disconnect();
    });

  window.takeTimes = () => {
    const taken = times;
    times = {};
    return taken;
  };
})();
