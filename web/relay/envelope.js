// Signs and encrypts a message, and undoes that, by WebCrypto.
//
// A payload is a nonce, then AES-GCM of: signature, public key, length, text, zeros.
// Both the signature and the encryption cover the topic, so a message cannot be moved to another.

import { fingerprint, fromBase64Url, randomBytes, toBase64Url, utf8 } from "./bytes.js";
import { SIGNING_KEY, readWatching } from "./secrets.js";

export const MOST_MESSAGE_BYTES = 32768;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const [KEY_AT, LENGTH_AT, TEXT_AT] = [64, 129, 131];
// Padding to this hides how long a name or a move is.
const BLOCK_BYTES = 256;
const SIGNATURE = { name: "ECDSA", hash: "SHA-256" };
const PROOF = { name: "HMAC", hash: "SHA-256" };

const padded = (length) => TEXT_AT + (Math.floor(length / BLOCK_BYTES) + 1) * BLOCK_BYTES;
export const MOST_PAYLOAD_BYTES = NONCE_BYTES + padded(MOST_MESSAGE_BYTES) + TAG_BYTES;

export async function envelopesFor(secrets) {
  const { subtle } = crypto;
  const load = (format, text, algorithm, ...uses) =>
    text && subtle.importKey(format, fromBase64Url(text), algorithm, false, uses);
  const { key } = readWatching(secrets.watching);
  const gameKey = await load("raw", key, "AES-GCM", "encrypt", "decrypt");
  const privateKey = await load("pkcs8", secrets.privateKey, SIGNING_KEY, "sign");
  const joiningKey = await load("raw", secrets.joining, PROOF, "sign", "verify");
  const cipher = (iv, topic) => ({ name: "AES-GCM", iv, additionalData: utf8(topic) });

  async function seal(topic, text) {
    const body = utf8(text);
    const plain = new Uint8Array(padded(body.length));
    plain.set(new Uint8Array(await subtle.sign(SIGNATURE, privateKey, utf8(`${topic}\n${text}`))));
    plain.set(fromBase64Url(secrets.publicKey), KEY_AT);
    new DataView(plain.buffer).setUint16(LENGTH_AT, body.length);
    plain.set(body, TEXT_AT);
    const nonce = randomBytes(NONCE_BYTES);
    const sealed = new Uint8Array(await subtle.encrypt(cipher(nonce, topic), gameKey, plain));
    const payload = new Uint8Array(NONCE_BYTES + sealed.length);
    payload.set(nonce);
    payload.set(sealed, NONCE_BYTES);
    return payload;
  }

  async function open(topic, author, payload) {
    if (payload.length > MOST_PAYLOAD_BYTES) return null;
    const nonce = payload.subarray(0, NONCE_BYTES);
    const plain = await subtle.decrypt(cipher(nonce, topic), gameKey, payload.subarray(NONCE_BYTES));
    const publicKey = plain.slice(KEY_AT, LENGTH_AT);
    const length = new DataView(plain).getUint16(LENGTH_AT);
    if (length > MOST_MESSAGE_BYTES || (await fingerprint(publicKey)) !== author) return null;
    const text = new TextDecoder().decode(plain.slice(TEXT_AT, TEXT_AT + length));
    const signer = await subtle.importKey("raw", publicKey, SIGNING_KEY, false, ["verify"]);
    const signed = utf8(`${topic}\n${text}`);
    return (await subtle.verify(SIGNATURE, signer, plain.slice(0, KEY_AT), signed)) ? text : null;
  }

  const prove = async () => toBase64Url(await subtle.sign(PROOF, joiningKey, utf8(secrets.author)));
  const isProof = async (text, author) =>
    subtle.verify(PROOF, joiningKey, fromBase64Url(text), utf8(author));

  return {
    seal,
    // The text, or null for anything that `author` did not seal for this topic.
    open: (topic, author, payload) => open(topic, author, payload).catch(() => null),
    // A proof shows that its author holds the joining secret, and serves no other author.
    prove,
    isProof: (text, author) => isProof(text, author).catch(() => false),
  };
}
