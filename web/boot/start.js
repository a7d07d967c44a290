// Starts Python: loads PyScript, and hands it the game's code for main.py to import.
// The build joins this file and those that it uses into boot.js.

const GAME = "force.zip";
const WASM = "pyodide/pyodide.asm.wasm";
const STDLIB = "pyodide/python_stdlib.zip";
const LOCK_FILE = "pyodide/pyodide-lock.json";
const PYSCRIPT = "pyscript/core.js";

const pageIsParsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("readystatechange", resolve);
  else resolve();
});

async function start() {
  const game = download(GAME).then(uncompressed);
  const wasmModule = compileWasm(WASM);
  const responses = new Map([
    [addressOf(STDLIB), download(STDLIB).then(uncompressed).then((zip) => new Response(zip))],
    [addressOf(LOCK_FILE), download(LOCK_FILE)],
    [addressOf(WASM), Promise.resolve(new Response())],
  ]);
  const undoers = [
    standInForIndexedDB(),
    standInForDownloads(responses, wasmModule),
    standInForMicroPythonConfig(),
    standInForObservers(),
  ];
  const hooked = importScript(PYSCRIPT).then(({ hooks }) => {
    hooks.main.onReady.add(async ({ interpreter }) => {
      for (const undo of undoers) undo();
      interpreter.FS.writeFile(`/${GAME}`, await game, { canOwn: true });
      await pageIsParsed;
    });
  });
  const scripts = Object.keys(sizes).filter((name) => name.endsWith(".js") && name !== PYSCRIPT);
  await Promise.all([game, wasmModule, hooked, ...responses.values(), ...scripts.map(importScript)]);
}

// This comes whether or not main.py has raised, and does nothing if the page is ready.
addEventListener("py:done", () => forceBoot.fail("broken"), { capture: true });

start().catch((error) => {
  forceBoot.fail("broken");
  console.error(error);
});
