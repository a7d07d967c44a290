// A connection to the broker that comes back by itself, and notices when it has gone silent.

import { randomBytes, toBase64Url } from "./bytes.js";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
const RETRY_MS = 1000;
const CONNECT_MS = 5000;
// A hidden tab's timers may run only once a minute, and the broker must wait that long.
const KEEPALIVE_SECONDS = 60;

export function requireAddress(url) {
  const { protocol, hostname } = new URL(url);
  if (protocol !== "wss:" && !(protocol === "ws:" && LOOPBACK.includes(hostname))) {
    throw new Error("a relay's address is wss://, or ws:// on loopback");
  }
}

// At each connection: `onConnect`, the retained messages of what it subscribes to, and `onUp`.
export function openLink(mqtt, url, { root, will, echoMs, onConnect, onUp, onDown, onPayload }) {
  const clientId = toBase64Url(randomBytes(16));
  const echoTopic = `${root}/${clientId}/echo`;
  const client = mqtt.connect(url, {
    clientId,
    will: will && { ...will, retain: true },
    keepalive: KEEPALIVE_SECONDS,
    connectTimeout: CONNECT_MS,
    reconnectPeriod: RETRY_MS,
    reconnectOnConnackError: true,
    resubscribe: false,
    queueQoSZero: false,
    forceNativeWebSocket: true,
    transformWsUrl: () => url, // The address as it was checked, and not one put together again.
    timerVariant: "native", // The other kind needs a Worker that the content policy forbids.
  });
  let isUp = false;
  let awaitsEcho = false;
  let echoTimer;

  function sendEcho() {
    if (awaitsEcho) return client.stream.destroy();
    awaitsEcho = true;
    client.publish(echoTopic, "");
  }

  client.on("connect", () => {
    onConnect();
    awaitsEcho = true;
    echoTimer = setInterval(sendEcho, echoMs);
    client.subscribe(echoTopic, (error) => error || client.publish(echoTopic, ""));
  });
  client.on("message", (topic, payload) => {
    if (topic !== echoTopic) return onPayload(topic, payload);
    awaitsEcho = false;
    if (!isUp) onUp();
    isUp = true;
  });
  client.on("close", () => {
    clearInterval(echoTimer);
    isUp = false;
    onDown();
  });
  client.on("error", () => {}); // A broken connection also closes, and is then tried again.

  return {
    subscribe: (topics) => client.connected && client.subscribe(topics),
    retain: (topic, payload) => client.connected && client.publish(topic, payload, { retain: true }),
    close() {
      clearInterval(echoTimer);
      client.end(!client.connected);
    },
  };
}
