// Starts Python: loads PyScript, and hands it the game's code for main.py to import.

const GAME_ARCHIVE = "force.zip";

// PyScript opens IndexedDB to cache packages, of which we have none, and never starts where that
// is denied, as it usually is in another site's frame. It gets an empty database instead.
// Returns a function that puts the real one back.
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

async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} could not be loaded: status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

// Asked for now, so that it downloads while Python starts.
const game = download(GAME_ARCHIVE);
const restoreIndexedDB = standInForIndexedDB();
const { hooks } = await import("./pyscript/core.js");

hooks.main.onReady.add(async ({ interpreter }) => {
  restoreIndexedDB();
  interpreter.FS.writeFile(`/${GAME_ARCHIVE}`, await game);
});
