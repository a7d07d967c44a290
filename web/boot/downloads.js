// Fetches what the start needs, and reports each byte to status.js.

const END_OF_ZIP = "PK\x05\x06";
const sizes = JSON.parse(document.getElementById("boot-sizes").textContent);
const received = {};
const networkFetch = window.fetch.bind(window); // Not the stand-in, which waits for these downloads.
const addressOf = (name) => new URL(name, import.meta.url).href;
const sum = (counts) => Object.values(counts).reduce((total, count) => total + count, 0);

function report(name, bytes) {
  received[name] = Math.min(bytes, sizes[name]);
  forceBoot.progress(sum(received) / sum(sizes));
}

// Marks the file as whole once `arrival` is done, and any failure as the download's.
async function tracked(name, arrival) {
  try {
    const result = await arrival;
    report(name, sizes[name]);
    return result;
  } catch (cause) {
    forceBoot.fail(cause instanceof SyntaxError ? "broken" : "download");
    throw new Error(`${name} did not load: ${cause.message}`, { cause });
  }
}

async function request(name, options) {
  const response = await networkFetch(addressOf(name), options);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response;
}

// Reads a copy of the response to its end, and gives its length.
async function count(name, response) {
  const reader = response.clone().body.getReader();
  let bytes = 0;
  for (let part; !(part = await reader.read()).done; ) report(name, (bytes += part.value.length));
  return bytes;
}

async function wholeFile(name) {
  const response = await request(name);
  if ((await count(name, response)) === sizes[name]) return response;
  // The browser may have kept this file from an earlier build of the site.
  const fresh = await request(name, { cache: "reload" });
  await count(name, fresh);
  // A cut zip, or the sign-in page of a network in place of one, is the download's fault.
  if (name.endsWith(".zip") && !(await fresh.clone().text()).includes(END_OF_ZIP)) {
    throw new Error("not a whole zip");
  }
  return fresh;
}

const download = (name) => tracked(name, wholeFile(name));

// The browser tells nothing of a script's bytes, so they count when the last has come.
const importScript = (name) => tracked(name, import(addressOf(name)));

// Compiles while it downloads, whatever type the host gives the file.
async function compileWasm(name) {
  const TYPE = "application/wasm";
  const responding = request(name);
  // The offline copy is there at once, and copying it only to count it would hold up the start.
  const isStored = performance.getEntriesByType("navigation")[0]?.workerStart > 0;
  const counted = tracked(name, responding.then((response) => isStored || count(name, response)));
  const compiled = responding.then((response) =>
    WebAssembly.compileStreaming(
      // Only the browser's own response lets it keep the compiled code for the next visit.
      response.headers.get("Content-Type") === TYPE
        ? response
        : new Response(response.body, { headers: { "Content-Type": TYPE } }),
    ),
  );
  await Promise.allSettled([counted, compiled]); // A cut download fails both; it is named first.
  await counted;
  return compiled;
}
