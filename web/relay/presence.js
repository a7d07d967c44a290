// Who is there. Absence is told only after a grace, because a phone that shows another app for a
// moment drops its connection.

export function presence(tell, graceMs) {
  const there = new Set();
  const timers = new Map();

  function arrive(side) {
    clearTimeout(timers.get(side));
    timers.delete(side);
    if (there.has(side)) return;
    there.add(side);
    tell(side, true);
  }

  function leave(side) {
    if (!there.has(side) || timers.has(side)) return;
    const expire = () => {
      timers.delete(side);
      there.delete(side);
      tell(side, false);
    };
    timers.set(side, setTimeout(expire, graceMs));
  }

  return { arrive, leave };
}
