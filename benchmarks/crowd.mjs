// Plays one script of messages in many games at once, through the site's own relay module.
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const { site, packages, url, games, script, thinkingMs, patienceMs } = await json(process.stdin);
// The globals of a browser that the shipped MQTT.js looks for.
globalThis.self = globalThis;
globalThis.navigator ??= { language: "en" };
globalThis.WebSocket = (await import(`${packages}/ws/wrapper.mjs`)).WebSocket;
const { default: mqtt } = await import(`${site}/relay/mqtt.js`);
const { connect } = await import(`${site}/relay/connection.js`);
const { accept, newKeys } = await import(`${site}/relay/secrets.js`);

const milliseconds = [];
let drops = 0;

function join(secrets) {
  const seat = { hear() {} };
  return new Promise((joined) => {
    const ignore = () => {};
    seat.connection = connect(mqtt, url, secrets, {
      onMessage: (_, text) => seat.hear(text),
      onStatus: (isUp) => (isUp ? joined(seat) : (drops += 1)),
      onPresence: ignore,
      onSecrets: ignore,
      onSeatTaken: ignore,
    });
  });
}

async function pair() {
  const keys = await newKeys(1);
  const { watching, joining } = JSON.parse(keys);
  return { 1: await join(keys), 2: await join(await accept(`${watching}.${joining}`)) };
}

// Each message waits for the one before it, so a single loss leaves the game unfinished.
async function play(seats) {
  for (const [side, text] of script) {
    await sleep(2 * thinkingMs * Math.random());
    const sent = performance.now();
    await new Promise((heard) => {
      seats[3 - side].hear = (received) => received === text && heard();
      seats[side].connection.publish(text);
    });
    milliseconds.push(performance.now() - sent);
  }
  return true;
}

const pairs = [];
while (pairs.length < games) pairs.push(await pair());
const givenUp = sleep(patienceMs, false);
const results = await Promise.all(pairs.map((seats) => Promise.race([play(seats), givenUp])));
const finished = results.filter(Boolean).length;
process.stdout.write(JSON.stringify({ finished, drops, milliseconds }), () => process.exit());
