// One player's or watcher's end of a live game. It knows who may speak for a side, and no rules.
// docs/live.md explains the topics. force_page/platform/browser/relay.py is the other end.

import { utf8 } from "./bytes.js";
import { MOST_MESSAGE_BYTES, MOST_PAYLOAD_BYTES, envelopesFor } from "./envelope.js";
import { openLink, requireAddress } from "./link.js";
import { queue, throttled } from "./pacing.js";
import { presence } from "./presence.js";
import { readWatching } from "./secrets.js";

const TIMES = { graceMs: 60_000, echoMs: 5000, gapMs: 50 };
const MOST_WAITING = 256;
const KINDS = ["seat", "state", "presence"];
const [HERE, AWAY] = ["here", "away"];

export function connect(mqtt, url, secrets, handlers, times = {}) {
  requireAddress(url);
  return new Connection(mqtt, url, JSON.parse(secrets), handlers, { ...TIMES, ...times });
}

class Connection {
  #secrets;
  #handlers;
  #root;
  #inviter;
  #inviterSide;
  #envelopes;
  #link;
  #presence;
  #senders;
  #receivers;
  // Signing and checking are asynchronous, so one queue keeps everything in order.
  #inTurn = queue();
  #waiting = 0;
  #text = null;
  #sentText = null;
  #firstClaim = null;
  #isUp = null;
  #isTaken = false;
  #isClosed = false;

  constructor(mqtt, url, secrets, handlers, { graceMs, echoMs, gapMs }) {
    this.#secrets = secrets;
    this.#handlers = handlers;
    this.#root = `force/${secrets.id}`;
    const { inviter, inviterSide } = readWatching(secrets.watching);
    this.#inviter = inviter;
    this.#inviterSide = inviterSide;
    this.#presence = presence((...news) => this.#tell("onPresence", ...news), graceMs);
    const paced = (keys, action) =>
      new Map(keys.map((key) => [key, throttled((value) => action(key, value), gapMs)]));
    this.#senders = paced(KINDS, (kind) => this.#later(() => this.#send(kind)));
    this.#receivers = paced([1, 2], (side, text) => this.#tell("onMessage", side, text));
    this.#later(() => this.#open(mqtt, url, echoMs));
  }

  publish(text) {
    if (utf8(text).length > MOST_MESSAGE_BYTES) throw new Error("the message is too long");
    this.#text = text;
    this.#senders.get("state")();
  }

  close() {
    this.#later(async () => {
      if (this.#text !== this.#sentText) await this.#send("state");
      await this.#send("presence");
      this.#link?.close();
    });
    this.#isClosed = true;
  }

  #later(job) {
    if (!this.#isClosed) this.#inTurn(job);
  }

  #tell(name, ...values) {
    if (!this.#isClosed) this.#handlers[name](...values);
  }

  #topic(author, kind) {
    return `${this.#root}/${author}/${kind}`;
  }

  // Connecting

  async #open(mqtt, url, echoMs) {
    this.#envelopes = await envelopesFor(this.#secrets);
    const { author } = this.#secrets;
    const topic = this.#topic(author, "presence");
    const will = author && { topic, payload: await this.#envelopes.seal(topic, AWAY) };
    if (this.#isClosed) return;
    this.#link = openLink(mqtt, url, {
      root: this.#root,
      will,
      echoMs,
      onConnect: () => this.#subscribe(),
      onUp: () => this.#later(() => this.#comeUp()),
      onDown: () => this.#later(() => this.#goDown()),
      onPayload: (topic, payload) => this.#enqueue(topic, payload),
    });
  }

  #subscribe() {
    this.#link.subscribe(this.#topic("+", "seat"));
    const { guest, author } = this.#secrets;
    for (const each of new Set([this.#inviter, guest, author])) if (each) this.#follow(each);
  }

  #follow(author) {
    this.#link.subscribe([this.#topic(author, "state"), this.#topic(author, "presence")]);
  }

  #comeUp() {
    this.#isUp = true;
    this.#settleSeat();
    this.#sendAll();
    this.#tell("onStatus", true);
  }

  #goDown() {
    if (this.#isUp === false) return;
    this.#isUp = false;
    // A broker that comes back with no memory has forgotten the wills of those who left.
    for (const side of [1, 2]) this.#presence.leave(side);
    this.#tell("onStatus", false);
  }

  // Seats

  get #isInviter() {
    return this.#secrets.author === this.#inviter;
  }

  get #isSeated() {
    return this.#isInviter || (this.#secrets.hasClaimed && !this.#isTaken);
  }

  // This waits for the retained messages, which may hold a pin or an earlier claim.
  #settleSeat() {
    const { author, guest, hasClaimed } = this.#secrets;
    if (!this.#isUp || !author || this.#isTaken) return;
    if (this.#isInviter) {
      if (!guest && this.#firstClaim) this.#pin(this.#firstClaim);
    } else if (guest ? guest !== author : this.#firstClaim && !hasClaimed) {
      this.#isTaken = true;
      this.#tell("onSeatTaken");
    } else if (!hasClaimed) {
      this.#keep({ hasClaimed: true });
    }
  }

  #pin(guest) {
    this.#keep({ guest });
    if (guest !== this.#secrets.author) this.#follow(guest);
    if (this.#isInviter) this.#senders.get("seat")();
  }

  #keep(changes) {
    Object.assign(this.#secrets, changes);
    this.#tell("onSecrets", JSON.stringify(this.#secrets));
  }

  // Sending

  #sendAll() {
    for (const send of this.#senders.values()) send();
  }

  async #send(kind) {
    if (!this.#isUp || !this.#isSeated) return;
    const text = await this.#textOf(kind);
    if (text === null) return;
    const topic = this.#topic(this.#secrets.author, kind);
    this.#link.retain(topic, await this.#envelopes.seal(topic, text));
    if (kind === "state") this.#sentText = text;
  }

  #textOf(kind) {
    if (kind === "state") return this.#text;
    if (kind === "presence") return this.#isClosed ? AWAY : HERE;
    return this.#isInviter ? (this.#secrets.guest ?? null) : this.#envelopes.prove();
  }

  // Receiving

  #enqueue(topic, payload) {
    if (this.#waiting >= MOST_WAITING) return;
    this.#waiting += 1;
    // One byte over the limit is enough to refuse it.
    const kept = new Uint8Array(payload.subarray(0, MOST_PAYLOAD_BYTES + 1));
    this.#later(() => {
      this.#waiting -= 1;
      return this.#receive(topic, kept);
    });
  }

  async #receive(topic, payload) {
    const [, , author, kind] = topic.split("/");
    if (topic !== this.#topic(author, kind) || !KINDS.includes(kind)) return;
    const text = await this.#envelopes.open(topic, author, payload);
    const isOwn = author === this.#secrets.author;
    // Anyone can overwrite a retained message, and another tab of this seat may have left.
    if (isOwn && (text === null || (kind === "presence" && text === AWAY))) this.#senders.get(kind)();
    if (text === null) return;
    if (kind === "seat") return this.#hearSeat(author, text);
    if (isOwn || (author !== this.#inviter && author !== this.#secrets.guest)) return;
    const side = author === this.#inviter ? this.#inviterSide : 3 - this.#inviterSide;
    if (kind === "state") this.#receivers.get(side)(text);
    else if (text === HERE) this.#presence.arrive(side);
    else this.#presence.leave(side);
  }

  async #hearSeat(author, text) {
    if (this.#secrets.guest) return;
    if (author === this.#inviter) this.#pin(text);
    else if (await this.#envelopes.isProof(text, author)) this.#firstClaim ??= author;
    this.#settleSeat();
  }
}
