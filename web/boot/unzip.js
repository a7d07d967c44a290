// The browser inflates a zip several times faster than Python does, and need not wait for Python.

const END_RECORD_SIZE = 22; // The build writes no comment after it.

async function inflated(bytes) {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate-raw"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

// The same zip with its members stored, not deflated. The offsets are those of the zip format.
async function uncompressed(response) {
  const zip = new Uint8Array(await response.arrayBuffer());
  const view = new DataView(zip.buffer);
  const short = (at) => view.getUint16(at, true);
  const long = (at) => view.getUint32(at, true);
  const end = zip.length - END_RECORD_SIZE;
  const directory = long(end + 16);
  const parts = [];
  let written = 0;
  for (let entry = directory; entry < end; entry += 46 + short(entry + 28)) {
    const header = long(entry + 42);
    const data = header + 30 + short(header + 26);
    const content = await inflated(zip.subarray(data, data + long(entry + 20)));
    for (const method of [header + 8, entry + 10]) view.setUint16(method, 0, true);
    for (const size of [header + 18, entry + 20]) view.setUint32(size, content.length, true);
    view.setUint32(entry + 42, written, true);
    parts.push(zip.subarray(header, data), content);
    written += data - header + content.length;
  }
  view.setUint32(end + 16, written, true);
  parts.push(zip.subarray(directory));
  const whole = new Uint8Array(written + zip.length - directory);
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}
