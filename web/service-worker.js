// Keeps the site on the device. docs/architecture.md explains the scheme.
//
// A release is `{version, files}`, where `files` gives each file's digest by name. The build puts
// this worker's RELEASE above this text, so that any change to the site is a new worker.
// Files are stored under name and digest, so releases share what is unchanged and cannot be
// confused. Each tab is pinned to the release that it started with.

const SITE = new URL("./", location);
// A path holds no space, so no other copy of the site on this origin can have these names.
const FILE_CACHE = `force ${SITE.pathname} files`;
const PIN_CACHE = `force ${SITE.pathname} tabs`;
// The pin of a tab that came from the network and has not yet said which release it is.
const NO_RELEASE = { version: null, files: {} };
const OPENING_MS = 60_000;
const TEXT_FILE = /\.(css|html|js|json|svg|txt)$/;

addEventListener("install", (event) => {
  // Taking over at once is safe, because open tabs keep their pins.
  event.waitUntil(storeWhole(RELEASE).then(() => skipWaiting()));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const name = nameOf(request.url);
  if (request.method !== "GET" || name === null) return;
  if (request.mode !== "navigate") return event.respondWith(serveFile(event, name));
  // Some hosts redirect index.html to the folder, and embed.html to embed.
  const page = [name || "index.html", `${name}.html`].find((page) => holds(RELEASE, page));
  if (page) event.respondWith(servePage(event, page));
});

// offline.js sends its page's release, and is told how things stand.
addEventListener("message", (event) => {
  event.waitUntil(report(event.source, event.data, event.ports[0]));
});

// Serving

function nameOf(url) {
  const [address] = url.split(/[?#]/);
  return address.startsWith(SITE.href) ? address.slice(SITE.href.length) : null;
}

function holds(release, name) {
  return Object.hasOwn(release.files, name);
}

async function servePage({ request, resultingClientId }, name) {
  if (!(await nothingEvicted(RELEASE))) {
    // The host may no longer have the missing files, so it is asked for a whole site instead.
    const response = await fetch(request).catch(() => null);
    if (response && response.status < 400) {
      await pin(resultingClientId, NO_RELEASE);
      return response;
    }
  }
  await pin(resultingClientId, RELEASE);
  return fileOf(RELEASE, name);
}

async function serveFile({ request, clientId, resultingClientId }, name) {
  const release = (await pinOf(clientId))?.release ?? RELEASE;
  // A Worker is a client of its own, and belongs to the release of the tab that starts it.
  if (request.destination === "worker") await pin(resultingClientId, release);
  return holds(release, name) ? fileOf(release, name) : fetch(request);
}

async function fileOf(release, name) {
  const stored = await caches.match(keyOf(release, name), { cacheName: FILE_CACHE }).catch(ignore);
  return stored ?? download(release, name);
}

// Storing

function keyOf(release, name) {
  return `${SITE}${name}?${release.files[name]}`;
}

function keysOf(release) {
  return Object.keys(release.files).map((name) => keyOf(release, name));
}

async function storedKeys() {
  const cache = await caches.open(FILE_CACHE);
  return (await cache.keys()).map((request) => request.url);
}

async function nothingEvicted(release) {
  const stored = new Set(await storedKeys().catch(() => []));
  return keysOf(release).every((key) => stored.has(key));
}

// Fails unless every file of `release` ends up in the cache with the right content.
async function storeWhole(release) {
  const cache = await caches.open(FILE_CACHE);
  const store = async (name) => {
    const key = keyOf(release, name);
    const content = await (await cache.match(key))?.arrayBuffer().catch(ignore);
    if (content && (await isGenuine(release, name, content))) return;
    if (content) await cache.delete(key);
    await cache.put(key, await download(release, name));
  };
  await Promise.all(Object.keys(release.files).map(store));
}

async function download(release, name) {
  const sources = [
    // What the page has just loaded is still in the browser's own cache.
    [new URL(name, SITE), "force-cache"],
    // If that is stale, the digest in the address gets past a host's cache too.
    [keyOf(release, name), "no-store"],
  ];
  for (const [url, cache] of sources) {
    const response = await fetch(url, { cache });
    const content = await response.arrayBuffer();
    if (await isGenuine(release, name, content)) return repackage(name, content, response.headers);
  }
  throw new Error(`the host does not have ${name} of version ${release.version}`);
}

async function isGenuine(release, name, content) {
  const digest = release.files[name];
  if ((await digestOf(content)).startsWith(digest)) return true;
  if (!TEXT_FILE.test(name)) return false;
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(content);
  // Hosts add to pages and minify them, so the build ends each with the digest that it had.
  if (name.endsWith(".html") && text.includes(`end-of-${digest}`)) return true;
  // Git may have changed the line endings.
  return (await digestOf(new TextEncoder().encode(text.replaceAll("\r\n", "\n")))).startsWith(digest);
}

async function digestOf(content) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// A new response, since browsers refuse to open a page from one that was redirected.
function repackage(name, content, hostHeaders) {
  const headers = new Headers(hostHeaders);
  headers.delete("Content-Encoding");
  headers.delete("Vary");
  headers.set("Content-Length", content.byteLength);
  if (name.endsWith(".wasm")) headers.set("Content-Type", "application/wasm");
  return new Response(content, { headers });
}

// Pins, which are stored too, because a browser stops an idle worker within a minute

const pins = new Map();

function pinKey(clientId) {
  return `${SITE}?${encodeURIComponent(clientId)}`;
}

async function pin(clientId, release) {
  if (!clientId) return;
  const record = { clientId, release, since: Date.now() };
  pins.set(clientId, record);
  await caches
    .open(PIN_CACHE)
    .then((cache) => cache.put(pinKey(clientId), new Response(JSON.stringify(record))))
    .catch(ignore); // A full disk must not stop a page from opening.
}

async function pinOf(clientId) {
  if (pins.has(clientId)) return pins.get(clientId);
  return caches
    .match(pinKey(clientId), { cacheName: PIN_CACHE })
    .then((stored) => stored?.json())
    .catch(ignore);
}

// Answering a page

async function report(tab, release, port) {
  const isCurrent = release.version === RELEASE.version;
  await adopt(tab, isCurrent ? RELEASE : release); // A page's own list lacks the page itself.
  try {
    await storeWhole(RELEASE);
    if (!isCurrent) await storeWhole(release);
    await sweep().catch(ignore);
    port.postMessage(isCurrent ? "ready" : "update");
  } catch {
    port.postMessage(null);
  }
  // Asked here, because from the page a failure would be an error in its console.
  registration.update().catch(ignore);
}

// Takes charge of a tab that came from the network, and of the Workers that it has started.
async function adopt(tab, release) {
  await pin(tab.id, release);
  for (const worker of await clients.matchAll({ type: "worker", includeUncontrolled: true })) {
    if (!(await pinOf(worker.id))?.release.version) await pin(worker.id, release);
  }
  await clients.claim().catch(ignore); // Refused if a newer worker has just taken over.
}

// Removes the pins of closed tabs, and the files that neither an open tab nor the next start needs.
async function sweep() {
  const fileCache = await caches.open(FILE_CACHE);
  const pinCache = await caches.open(PIN_CACHE);
  const stored = await storedKeys();
  const records = await Promise.all((await pinCache.matchAll()).map((record) => record.json()));
  const open = await clients.matchAll({ type: "all", includeUncontrolled: true });
  const needed = new Set(keysOf(RELEASE));
  for (const { clientId, release, since } of records) {
    // A tab that is still opening is not listed yet.
    const mayBeOpening = release.version === RELEASE.version && Date.now() - since < OPENING_MS;
    if (mayBeOpening || open.some((client) => client.id === clientId)) {
      for (const key of keysOf(release)) needed.add(key);
    } else {
      pins.delete(clientId);
      await pinCache.delete(pinKey(clientId));
    }
  }
  // This worker does not know which files a newer one needs.
  if (registration.installing || registration.waiting) return;
  await Promise.all(stored.filter((key) => !needed.has(key)).map((key) => fileCache.delete(key)));
}

function ignore() {}
