// Keeping work in order, and within a rate.

// Gives a function that runs asynchronous jobs one after another.
export function queue() {
  let last = Promise.resolve();
  return (job) => (last = last.then(job).catch(console.error));
}

// Gives a function that calls `action` at most once in `gapMs`. The latest argument always arrives.
export function throttled(action, gapMs) {
  let latest;
  let timer = null;
  let lastAt = -Infinity;
  const run = () => {
    timer = null;
    lastAt = performance.now();
    action(latest);
  };
  return (argument) => {
    latest = argument;
    if (timer !== null) return;
    const wait = lastAt + gapMs - performance.now();
    if (wait > 0) timer = setTimeout(run, wait);
    else run();
  };
}
