// Makes a seat's secrets, as JSON. force_page/platform/relay.py reads the first four fields.
//
//   id          the game's name at the broker
//   side        1 or 2, or null for a watcher
//   watching    the inviter's side, the game's key and the inviter's author, between dots
//   joining     the secret that lets a guest ask for the seat
//   privateKey, publicKey, author   the seat's signing key, and the fingerprint that names it
//   guest       the author whom the inviter has pinned
//   hasClaimed  whether this guest has asked for the seat

import { fingerprint, randomBytes, toBase64Url, utf8 } from "./bytes.js";

export const SIGNING_KEY = { name: "ECDSA", namedCurve: "P-256" };
const LINK = /^(([12])\.[\w-]{22}\.[\w-]{22})(?:\.([\w-]{22}))?$/;

const newSecret = () => toBase64Url(randomBytes(16));

export async function newKeys(side) {
  const seat = await newSeat();
  return write(`${side}.${newSecret()}.${seat.author}`, { side, joining: newSecret(), ...seat });
}

export async function accept(link) {
  const [, watching, inviterSide, joining] = LINK.exec(link) ?? [];
  if (!watching) throw new Error("the link is damaged");
  if (!joining) return write(watching, { side: null });
  return write(watching, { side: 3 - Number(inviterSide), joining, ...(await newSeat()) });
}

export function readWatching(watching) {
  const [side, key, inviter] = watching.split(".");
  return { inviterSide: Number(side), key, inviter };
}

async function newSeat() {
  const pair = await crypto.subtle.generateKey(SIGNING_KEY, true, ["sign", "verify"]);
  const publicKey = await crypto.subtle.exportKey("raw", pair.publicKey);
  return {
    privateKey: toBase64Url(await crypto.subtle.exportKey("pkcs8", pair.privateKey)),
    publicKey: toBase64Url(publicKey),
    author: await fingerprint(publicKey),
  };
}

async function write(watching, seat) {
  return JSON.stringify({ id: await fingerprint(utf8(watching)), watching, ...seat });
}
