// Encodes one GIF away from the page. force_page/platform/browser/pictures.py is the other end.
importScripts("gif/modern-gif.js");

// The library keeps every raw frame until it is flushed. So it gets a batch at a time, and the
// batches' files are joined.
const BATCH = 16;
// Where things are in the library's files, and the length of what precedes a frame's pixels.
const PALETTE_START = 13;
const PALETTE_END = PALETTE_START + 3 * 256;
const FRAMES_START = PALETTE_END + 19;
const FRAME_HEAD = 18;
const HAS_OWN_PALETTE = 0x87;
const TRAILER = 0x3b;

const parts = [];
let encoder;
let waiting = 0;

async function flush() {
  const file = new Uint8Array(await encoder.flush());
  waiting = 0;
  if (!parts.length) {
    parts.push(file.subarray(0, -1));
    return;
  }
  // A later batch has other colours than the file's, so each of its frames carries them.
  const palette = file.subarray(PALETTE_START, PALETTE_END);
  for (let start = FRAMES_START; start < file.length - 1; ) {
    const pixels = start + FRAME_HEAD;
    let end = pixels + 1;
    while (file[end]) end += file[end] + 1;
    file[pixels - 1] = HAS_OWN_PALETTE;
    parts.push(file.subarray(start, pixels), palette, file.subarray(pixels, end + 1));
    start = end + 1;
  }
}

async function take({ width, height, pixels, delay }) {
  if (!pixels) {
    await flush();
    return new Blob([...parts, Uint8Array.of(TRAILER)]).arrayBuffer();
  }
  if (waiting === BATCH) await flush();
  if (!waiting) encoder = new self.modernGif.Encoder({ width, height });
  await encoder.encode({ data: pixels, delay });
  waiting += 1;
  return true;
}

// Each message gets one answer: true for a frame, then the file, or false if anything fails.
self.addEventListener("message", (event) => {
  take(event.data).then(
    (answer) => self.postMessage(answer),
    () => self.postMessage(false),
  );
});
