// Bytes as text that suits a link or a topic.

export const utf8 = (text) => new TextEncoder().encode(text);

export const randomBytes = (count) => crypto.getRandomValues(new Uint8Array(count));

export function toBase64Url(bytes) {
  const text = btoa(String.fromCharCode(...new Uint8Array(bytes)));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64Url(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
}

// The first 128 bits of SHA-256.
export async function fingerprint(bytes) {
  return toBase64Url((await crypto.subtle.digest("SHA-256", bytes)).slice(0, 16));
}
