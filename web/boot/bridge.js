// Python's short way to the DOM, for what happens at every move of a finger. Each property that
// Python reads costs a crossing between the languages, so these do a whole job in one call.
// They decide nothing about the game. force_page/platform/browser is their only user.

// The style sheet keeps the letters from going under the smallest size.
const TEXT_SCALES = [1, 0.92, 0.84, 0.77, 0.7];

// An observer is told after the browser's own layout and before painting, when measuring is free.
const measurements = new WeakMap();
const measurer = new ResizeObserver((entries) => {
  for (const { target } of entries) measurements.get(target)();
});

function afterLayout(node, measure) {
  measurements.set(node, measure);
  measurer.unobserve(node);
  measurer.observe(node);
}

function onceAfterLayout(node, measure) {
  afterLayout(node, () => {
    measurer.unobserve(node);
    measure();
  });
}

function fit(node) {
  const fits = TEXT_SCALES.some((scale) => {
    node.style.fontSize = `${scale}em`;
    return node.scrollHeight <= node.clientHeight;
  });
  if (fits) node.removeAttribute("tabindex");
  else node.tabIndex = 0; // It scrolls, which a keyboard must be able to do too.
}

window.forceBridge = {
  setAttribute: (node, name, value) => node.setAttribute(name, value),
  removeAttribute: (node, name) => node.removeAttribute(name),
  find: (node, selector) => node.querySelector(selector),
  load: (name) => import(new URL(name, document.baseURI).href),
  nextFrame: (callback) => void requestAnimationFrame(callback),
  callLater: (callback, milliseconds, ticket) => void setTimeout(callback, milliseconds, ticket),

  // Changing a text node restyles nothing, unlike replacing it.
  showText(node, text) {
    if (node.firstChild instanceof Text) node.firstChild.data = text;
    else node.textContent = text;
  },

  showFitted(node, markup) {
    node.innerHTML = markup;
    node.style.fontSize = `${TEXT_SCALES[0]}em`;
    afterLayout(node, () => fit(node));
  },

  // Not scrollIntoView, which would also scroll a page that this one is embedded in.
  scrollTo: (box, selector) =>
    onceAfterLayout(box, () => {
      const item = box.querySelector(selector);
      if (!item) return;
      box.scrollLeft = item.offsetLeft - (box.clientWidth - item.offsetWidth) / 2;
      box.scrollTop = item.offsetTop - (box.clientHeight - item.offsetHeight) / 2;
    }),

  // `handler` gets the way since the last event as x, y, x, y..., from 0 to 1 across `board`.
  onPointerMove(board, handler) {
    board.addEventListener("pointermove", (event) => {
      const { left, top, width, height } = board.getBoundingClientRect();
      const coalesced = event.getCoalescedEvents?.() ?? [];
      const way = (coalesced.length ? coalesced : [event]).flatMap((each) => [
        (each.clientX - left) / width,
        (each.clientY - top) / height,
      ]);
      const size = Math.max(event.width, event.height);
      handler(event.pointerId, event.pointerType == "touch", event.buttons, size, event.timeStamp, ...way);
    });
  },

  onTouchMove(handler) {
    document.addEventListener("touchmove", ({ changedTouches, timeStamp }) => {
      for (const { identifier, clientX, clientY, radiusX = 1, radiusY = 1 } of changedTouches) {
        handler(identifier, clientX, clientY, 2 * Math.max(radiusX, radiusY), timeStamp);
      }
    });
  },

  // Withholds the browser's own answer to an event inside `area`, or anywhere while `condition` holds.
  preventDefault(kind, area, condition) {
    const listener = (event) => {
      if (event.cancelable && (event.target.closest(area) || condition())) event.preventDefault();
    };
    document.body.addEventListener(kind, listener, { passive: false });
  },
};
