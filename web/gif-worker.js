// Encodes one GIF away from the page. force_page/platform/browser/pictures.py is the other end.
importScripts("gif/modern-gif.js");

let encoder;

async function take({ width, height, pixels, delay }) {
  if (!pixels) return encoder.flush();
  encoder = encoder || new self.modernGif.Encoder({ width, height });
  await encoder.encode({ data: pixels, delay });
  return true;
}

// Each message gets one answer: true for a frame, then the file, or false if anything fails.
self.addEventListener("message", (event) => {
  take(event.data).then(
    (answer) => self.postMessage(answer),
    () => self.postMessage(false),
  );
});
