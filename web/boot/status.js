// Tells the player how the start is going: in #prompt, and as data-boot on <html>.
// A classic inline script, so that it runs where modules cannot: file://, or a sandboxed frame.
window.forceBoot = (() => {
  const STALL_MS = 20000;
  const sentences = JSON.parse(document.getElementById("boot-sentences").textContent, (_, value) =>
    typeof value === "string" ? forceWords(value) : value,
  );
  const listening = new AbortController();
  let fraction = 0;
  let trouble = null; // A key of `sentences`.
  let awaited; // The name of what was chosen on Home, if anything.
  let shown, watchdog;

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  function troubleView() {
    const [title, advice] = sentences[trouble];
    const words = element("div", {}, element("h2", {}, title), element("p", {}, advice));
    const retry = { type: "button", className: "primary", onclick: () => location.reload() };
    const buttons = trouble === "file" ? [] : [element("button", retry, sentences.retry)];
    return element("div", { className: "boot-trouble" }, words, ...buttons);
  }

  function progressView(title) {
    const bar = element("progress", {});
    bar.setAttribute("aria-label", title);
    // Hidden from screen readers, or the prompt would be read out at every step.
    const percent = element("span", {});
    percent.setAttribute("aria-hidden", "true");
    return element("div", { className: "boot-progress" }, element("h2", {}, title), bar, percent);
  }

  function draw() {
    document.documentElement.dataset.boot = trouble ? "failed" : "loading";
    const prompt = document.getElementById("prompt");
    if (!prompt) return;
    const stage = sentences[fraction < 1 ? "loading" : "starting"];
    const view = trouble || (awaited ? sentences.awaited.replace("{choice}", awaited) : stage);
    if (view !== shown) prompt.replaceChildren(trouble ? troubleView() : progressView(view));
    shown = view;
    const bar = prompt.querySelector("progress");
    if (!bar) return;
    bar.value = fraction;
    bar.nextSibling.textContent = `${Math.floor(fraction * 100)}%`;
  }

  // A stall is not final: the download goes on, and its next byte brings the bar back.
  const settled = () => listening.signal.aborted || (trouble && trouble !== "stalled");

  function progress(done) {
    if (settled()) return;
    fraction = done;
    trouble = null;
    clearTimeout(watchdog);
    if (done < 1) watchdog = setTimeout(fail, STALL_MS, "stalled");
    draw();
  }

  function fail(reason) {
    if (settled()) return;
    trouble = reason;
    draw();
  }

  function waitFor(choice) {
    awaited = choice;
    draw();
  }

  function finish() {
    listening.abort();
    clearTimeout(watchdog);
    document.documentElement.dataset.boot = "ready";
  }

  // A script that the host has added may fail too, say a visit counter with no network.
  const isOurs = (source) => /\/(boot\.js|pyodide\/|pyscript\/)|wasm/.test(source);

  function onRejection({ reason }) {
    if (isOurs(`${reason?.stack} ${reason?.message}`)) fail("broken");
  }

  function onError({ target, filename }) {
    if (target.id === "boot-script") fail(window.origin === "null" ? "sandbox" : "download");
    else if (target === window && isOurs(filename)) fail("broken");
  }

  const options = { capture: true, signal: listening.signal };
  addEventListener("error", onError, options);
  addEventListener("unhandledrejection", onRejection, options);
  // Not DOMContentLoaded, which waits for a stalled module.
  document.addEventListener("readystatechange", draw, options);
  if (location.protocol === "file:") fail("file");
  else if (!window.WebAssembly) fail("broken");
  else progress(0);
  return { progress, fail, waitFor, finish, untilReady: listening.signal };
})();
