// Starts Python: loads PyScript, and hands it the game's code for main.py to import.
// The build joins downloads.js, stand_ins.js and this file into boot.js.

const GAME = "force.zip";
const WASM = "pyodide/pyodide.asm.wasm";
const PYODIDE_DATA = ["pyodide/python_stdlib.zip", "pyodide/pyodide-lock.json"];
const PYSCRIPT = "pyscript/core.js";

async function start() {
  const game = download(GAME).then((response) => response.arrayBuffer());
  const wasmModule = compileWasm(WASM);
  const responses = new Map(PYODIDE_DATA.map((name) => [addressOf(name), download(name)]));
  responses.set(addressOf(WASM), Promise.resolve(new Response()));
  const undoers = [
    standInForIndexedDB(),
    standInForDownloads(responses, wasmModule),
    standInForMicroPythonConfig(),
  ];
  const hooked = importScript(PYSCRIPT).then(({ hooks }) => {
    hooks.main.onReady.add(async ({ interpreter }) => {
      for (const undo of undoers) undo();
      interpreter.FS.writeFile(`/${GAME}`, new Uint8Array(await game));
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
