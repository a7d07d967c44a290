// The scenarios of test_relay_module.py. Each has a game of its own, so they run side by side.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const job = await json(process.stdin);
const { WebSocket } = await import(`${job.packages}/ws/wrapper.mjs`);
const sockets = [];
// The globals of a browser that the shipped MQTT.js looks for.
globalThis.self = globalThis;
globalThis.navigator ??= { language: "en" };
globalThis.WebSocket = class extends WebSocket {
  constructor(...values) {
    super(...values);
    sockets.push(this);
  }
};
const { default: mqtt } = await import(`${job.site}/relay/mqtt.js`);
const { connect } = await import(`${job.site}/relay/connection.js`);
const { envelopesFor, MOST_MESSAGE_BYTES } = await import(`${job.site}/relay/envelope.js`);
const { throttled } = await import(`${job.site}/relay/pacing.js`);
const { accept, newKeys } = await import(`${job.site}/relay/secrets.js`);
const { renderSVG } = await import(`${job.site}/qr/uqr.js`);

const watching = (secrets) => JSON.parse(secrets).watching;
const invitation = (secrets) => `${watching(secrets)}.${JSON.parse(secrets).joining}`;

function topic(secrets, kind) {
  const { id, author } = JSON.parse(secrets);
  return `force/${id}/${author}/${kind}`;
}

async function seal(secrets, to, text) {
  return (await envelopesFor(JSON.parse(secrets))).seal(to, text);
}

async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    assert(tries < 2000, `never true: ${condition}`);
    await sleep(10);
  }
}

async function join(secrets, { url = job.url, ...times } = {}) {
  const seat = { secrets, heard: [], presence: [], statuses: [], isTaken: false };
  const handlers = {
    onMessage: (side, text) => seat.heard.push(`${side} ${text}`),
    onPresence: (side, isThere) => seat.presence.push(`${side} ${isThere}`),
    onStatus: (isUp) => seat.statuses.push(isUp),
    onSecrets: (changed) => (seat.secrets = changed),
    onSeatTaken: () => (seat.isTaken = true),
  };
  const connection = connect(mqtt, url, secrets, handlers, times);
  await until(() => seat.statuses.includes(true));
  return Object.assign(seat, {
    publish: (text) => connection.publish(text),
    close: () => connection.close(),
    hears: (line) => until(() => seat.heard.includes(line)),
  });
}

async function pair(inviterOptions, guestOptions = inviterOptions) {
  const inviter = await join(await newKeys(1), inviterOptions);
  const guest = await join(await accept(invitation(inviter.secrets)), guestOptions);
  inviter.publish("hello");
  guest.publish("welcome");
  await Promise.all([inviter.hears("2 welcome"), guest.hears("1 hello")]);
  return [inviter, guest];
}

// A plain client, which sees what the broker sees of one game.
async function outsider(secrets) {
  const client = await mqtt.connectAsync(job.url, { forceNativeWebSocket: true });
  const seen = [];
  client.on("message", (topic, payload) => seen.push({ topic, payload }));
  await client.subscribeAsync(`force/${JSON.parse(secrets).id}/#`);
  const send = (to, payload) => client.publishAsync(to, payload, { qos: 1, retain: true });
  const on = (wanted) => seen.filter((each) => each.topic === wanted).map((each) => each.payload);
  return { seen, send, on };
}

async function startBroker(port) {
  const child = spawn(process.execPath, [job.brokerScript, port]);
  const [line] = await once(child.stdout, "data");
  const stop = () => child.kill() && once(child, "exit");
  return { port: String(line).trim(), stop };
}

const socketAt = (url) => sockets.findLast((socket) => socket.url === url);

const scenarios = {
  async "a guest moves while the inviter is away, and a second guest is turned away"() {
    const keys = await newKeys(2);
    const broker = await outsider(keys);
    const guest = await join(await accept(invitation(keys)));
    guest.publish("déjà");
    guest.close();
    await until(() => broker.on(topic(guest.secrets, "state")).length);
    const late = await join(await accept(invitation(keys)));
    assert(late.isTaken && !guest.isTaken);
    const inviter = await join(keys);
    await inviter.hears("1 déjà");
    await (await join(await accept(watching(keys)))).hears("1 déjà");
    assert.deepEqual(inviter.presence, []);
  },

  async "the broker sees no text, no key and no exact length"() {
    const [inviter, guest] = await pair();
    const broker = await outsider(inviter.secrets);
    const states = () => [inviter, guest].map((seat) => broker.on(topic(seat.secrets, "state"))[0]);
    await until(() => states().every(Boolean));
    const seen = broker.seen.map(({ topic, payload }) => topic + payload.toString("latin1")).join();
    const [, key, , joining] = invitation(inviter.secrets).split(".");
    for (const secret of ["hello", "welcome", key, joining]) assert(!seen.includes(secret));
    assert.equal(states()[0].length, states()[1].length);
  },

  async "what is forged, tampered with, moved, too long or under a wrong key is not heard"() {
    const [inviter, guest] = await pair();
    const watcher = await join(await accept(watching(inviter.secrets)));
    const third = await accept(invitation(inviter.secrets));
    const broker = await outsider(inviter.secrets);
    const to = topic(guest.secrets, "state");
    const changed = (secrets, changes) => JSON.stringify({ ...JSON.parse(secrets), ...changes });
    const tampered = await seal(guest.secrets, to, "tampered");
    tampered[150] ^= 1;
    await watcher.hears("2 welcome");
    for (const payload of [
      tampered,
      "",
      await seal(third, to, "another's key"),
      await seal(changed(third, { publicKey: JSON.parse(guest.secrets).publicKey }), to, "forged"),
      await seal(changed(guest.secrets, { watching: watching(await newKeys(1)) }), to, "wrong key"),
      await seal(guest.secrets, topic(guest.secrets, "presence"), "moved"),
      await seal(inviter.secrets, to, "by the other seat"),
      await seal(guest.secrets, to, "x".repeat(MOST_MESSAGE_BYTES + 1)),
      await seal(guest.secrets, to, "x".repeat(50_000)),
    ]) {
      await broker.send(to, payload);
      await sleep(60); // Or the limit on rate would hide one that got through.
    }
    // The guest puts its retained message back.
    await (await join(await accept(watching(inviter.secrets)))).hears("2 welcome");
    const longest = "x".repeat(MOST_MESSAGE_BYTES);
    assert.throws(() => guest.publish(`${longest}x`));
    guest.publish(longest);
    for (const seat of [inviter, watcher]) {
      await seat.hears(`2 ${longest}`);
      const fromGuest = new Set(seat.heard.filter((line) => line !== "1 hello"));
      assert.deepEqual([...fromGuest], ["2 welcome", `2 ${longest}`]);
    }
  },

  async "the watching link takes no seat, even an empty one"() {
    const inviter = await join(await newKeys(1));
    const broker = await outsider(inviter.secrets);
    const guesser = await join(await accept(`${watching(inviter.secrets)}.${"A".repeat(22)}`));
    guesser.publish("resign");
    await until(() => broker.on(topic(guesser.secrets, "state")).length);
    const guest = await join(await accept(invitation(inviter.secrets)));
    guest.publish("mine");
    await inviter.hears("2 mine");
    await until(() => guesser.isTaken);
    assert(!inviter.heard.includes("2 resign"));
  },

  async "play and the pin outlast a broker with no memory, and a reload"() {
    let broker = await startBroker(0);
    const options = { url: `ws://127.0.0.1:${broker.port}` };
    const [inviter, guest] = await pair(options);
    await broker.stop();
    await until(() => [inviter, guest].every((seat) => seat.statuses.includes(false)));
    guest.publish("while down");
    broker = await startBroker(broker.port);
    await inviter.hears("2 while down");
    await (await join(await accept(watching(inviter.secrets)), options)).hears("1 hello");
    assert.deepEqual(inviter.statuses, [true, false, true]);
    await broker.stop();

    // Nobody is at this broker yet, so a second guest gets there first.
    const late = await join(await accept(invitation(inviter.secrets)));
    late.publish("resign");
    const guestAgain = await join(guest.secrets);
    const inviterAgain = await join(inviter.secrets);
    await until(() => late.isTaken);
    guestAgain.publish("still mine");
    await inviterAgain.hears("2 still mine");
    assert.deepEqual([...new Set(inviterAgain.heard)], ["2 still mine"]);
    assert(!guestAgain.isTaken && (await join(late.secrets)).isTaken);
  },

  async "a dropped connection is not leaving"() {
    const url = `${job.url}/dropped`;
    const [inviter, guest] = await pair({}, { url });
    const broker = await outsider(inviter.secrets);
    const notices = () => broker.on(topic(guest.secrets, "presence")).length;
    await until(notices);
    socketAt(url).terminate();
    await until(() => notices() >= 3); // Here, the will, and here again.
    guest.publish("back");
    await inviter.hears("2 back");
    assert.deepEqual(inviter.presence, ["2 true"]);
  },

  async "absence is told after the grace, by the will or on closing"() {
    const url = `${job.url}/will`;
    const [inviter, guest] = await pair({ graceMs: 20 }, { url });
    await until(() => inviter.presence.length);
    socketAt(url).terminate();
    await until(() => inviter.presence.length === 3);
    guest.close();
    await until(() => inviter.presence.length === 4);
    assert.deepEqual(inviter.presence, ["2 true", "2 false", "2 true", "2 false"]);
  },

  async "a connection that goes silent is replaced"() {
    const url = `${job.url}/silent`;
    const [inviter, guest] = await pair({}, { url, echoMs: 700 });
    socketAt(url).send = () => {};
    guest.publish("lost at first");
    await inviter.hears("2 lost at first");
    assert(guest.statuses.includes(false));
  },

  async "a burst is thinned out to its first and last"() {
    const passed = [];
    [1, 2, 3, 4].forEach(throttled((value) => passed.push(value), 200));
    await until(() => passed.includes(4));
    assert.deepEqual(passed, [1, 4]);
  },

  async "a damaged link and an unencrypted address are refused"() {
    const keys = await newKeys(1);
    for (const link of ["", invitation(keys).slice(0, -1), `3${watching(keys).slice(1)}`]) {
      await assert.rejects(accept(link));
    }
    const unused = { connect: () => assert.fail("it connected") };
    for (const url of ["ws://example.org", "ws://localhost@example.org", "mqtt://127.0.0.1"]) {
      assert.throws(() => connect(unused, url, keys, {}), /loopback/);
    }
  },

  async "an invitation becomes a QR code"() {
    const link = `https://example.org/#${invitation(await newKeys(1))}`;
    assert.match(renderSVG(link, { border: 4 }), /^<svg [^>]*viewBox.*<path.*<\/svg>$/);
  },
};

const failures = {};
// The module reports a fault in its queue this way, and goes on.
console.error = (error) => (failures.console = String(error.stack));
const run = ([name, scenario]) => scenario().catch((error) => (failures[name] = error.stack));
await Promise.all(Object.entries(scenarios).map(run));

const keys = await newKeys(2);
const report = {
  failures,
  passed: Object.keys(scenarios).filter((name) => !(name in failures)).length,
  secrets: [keys, await accept(invitation(keys)), await accept(watching(keys))],
  invitation: invitation(keys),
  mostBytes: MOST_MESSAGE_BYTES,
};
process.stdout.write(JSON.stringify(report), () => process.exit());
