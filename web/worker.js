// Starts a second Python for the computer to think in. PyScript's own workers need special
// headers and IndexedDB; a plain one needs neither.
import { loadPyodide } from "./pyodide/loader.js";

// Streaming would refuse the file from a host that gives it the wrong type.
WebAssembly.instantiateStreaming = async (response, imports) =>
  WebAssembly.instantiate(await (await response).arrayBuffer(), imports);

try {
  const game = fetch("force.zip").then((response) => response.arrayBuffer());
  // Left to itself, Pyodide reads this from a stack trace, and brackets in a path defeat it.
  const pyodide = await loadPyodide({ indexURL: new URL("pyodide/", import.meta.url).href });
  pyodide.FS.writeFile("/force.zip", new Uint8Array(await game));
  pyodide.runPython(`
import sys
sys.path.insert(0, "/force.zip")
from force_page.platform.browser.workers import listen_to_page, post_to_page
from force_page.thinking.server import JobServer
listen_to_page(JobServer(post_to_page).receive)`);
} catch {
  postMessage('{"failed": true}');
}
