// Runs a build step in Pyodide itself, since bytecode must match the interpreter that runs it.
// Reads {pyodide, stdlib, scripts, step, arguments} on standard input, and prints the step's answer.
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const job = await json(process.stdin);
const { loadPyodide } = await import(pathToFileURL(join(job.pyodide, "pyodide.mjs")));
// Column numbers are much of the bytecode, and of no use in a traceback that has no source.
const env = { PYTHONNODEBUGRANGES: "1" };
// Without indexURL, Pyodide reads its folder from a stack trace, and brackets in a path defeat it.
const files = { indexURL: job.pyodide, stdLibURL: job.stdlib };
const pyodide = await loadPyodide({ ...files, stdout: console.error, env });
for (const [name, source] of Object.entries(job.scripts)) pyodide.FS.writeFile(name, source);
const answer = pyodide.pyimport("pyodide_steps").run(job.step, JSON.stringify(job.arguments));

process.stdout.write(answer, () => process.exit());
