// What PyScript and Pyodide are given while they start. Each returns a function that undoes it.

// PyScript opens IndexedDB to cache packages, of which we have none, and never starts where that
// is denied, as it usually is in another site's frame. It gets an empty database instead.
function standInForIndexedDB() {
  const succeedWith = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess?.({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => succeedWith([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const original = Object.getOwnPropertyDescriptor(window, "indexedDB");
  Object.defineProperty(window, "indexedDB", {
    configurable: true,
    value: { open: () => succeedWith(database) },
  });
  return () => {
    delete window.indexedDB;
    if (original) Object.defineProperty(window, "indexedDB", original);
  };
}


// Pyodide takes addresses only. It gets `responses`, which are already on their way, and the
// module that is being compiled. It would only log a failure to instantiate that, and wait for ever.
function standInForDownloads(responses, wasmModule) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  window.fetch = (address, options) => responses.get(String(address)) ?? fetch(address, options);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    try {
      const module = await wasmModule;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      forceBoot.fail("broken");
      throw error;
    }
  };
  return () => {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  };
}

// PyScript loads its plug-ins for MicroPython too, used or not, unless that has them turned off.
function standInForMicroPythonConfig() {
  const { plugins } = JSON.parse(document.getElementById("python-entry").getAttribute("config"));
  const config = document.createElement("mpy-config");
  config.textContent = JSON.stringify({ plugins });
  document.head.append(config);
  return () => config.remove();
}

// PyScript would search every later change to the page for scripts and py-* attributes.
function standInForObservers() {
  const { observe } = MutationObserver.prototype;
  const observers = [];
  MutationObserver.prototype.observe = function (...options) {
    if (new Error().stack.includes(addressOf("pyscript/"))) observers.push(this);
    observe.apply(this, options);
  };
  return () => {
    MutationObserver.prototype.observe = observe;
    for (const observer of observers) observer.disconnect();
  };
}
