// Compiles Python with Pyodide itself, since bytecode must match the interpreter that runs it.
// Reads {pyodide, stdlib, sources: {name: text}} on standard input.
// Prints {bytecode: {name: base64}}, or {error} for a source that does not compile.
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const COMPILER = `
import marshal
from _frozen_importlib_external import MAGIC_NUMBER
from binascii import b2a_base64

# Flagged as "unchecked hash", so that importing never looks for the source.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

def compile_module(name, source):
    code = compile(source, name, "exec", dont_inherit=True)
    return b2a_base64(HEADER + marshal.dumps(code), newline=False).decode()

compile_module
`;

const job = await json(process.stdin);
const { loadPyodide } = await import(pathToFileURL(join(job.pyodide, "pyodide.mjs")));
const pyodide = await loadPyodide({ stdLibURL: job.stdlib, stdout: console.error });
const compileModule = pyodide.runPython(COMPILER);

function compileAll(sources) {
  const bytecode = {};
  for (const [name, source] of Object.entries(sources)) {
    try {
      bytecode[name] = compileModule(name, source);
    } catch (error) {
      const reason = error.message.trim().split("\n").at(-1);
      const line = [...error.message.matchAll(/, line (\d+)/g)].at(-1)?.[1];
      return { error: `${name}, line ${line}: ${reason}` };
    }
  }
  return { bytecode };
}

process.stdout.write(JSON.stringify(compileAll(job.sources)), () => process.exit());
