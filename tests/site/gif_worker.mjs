// Runs the GIF Worker's script on frames that each have a colour and a bar of their own.
import { readFileSync, writeFileSync } from "node:fs";
import { runInThisContext } from "node:vm";

const { worker, library, output, count, width, height } = JSON.parse(readFileSync(0, "utf8"));
const run = (path) => runInThisContext(readFileSync(path, "utf8"));
let listener;
globalThis.self = globalThis;
self.importScripts = () => run(library);
self.addEventListener = (_, handler) => (listener = handler);
const send = (data) =>
  new Promise((resolve) => {
    self.postMessage = resolve;
    listener({ data });
  });
run(worker);

let [held, mostHeld] = [0, 0];
const { prototype } = self.modernGif.Encoder;
const { encode, flush } = prototype;
prototype.encode = function (frame) {
  mostHeld = Math.max(mostHeld, ++held);
  return encode.call(this, frame);
};
prototype.flush = function () {
  held = 0;
  return flush.call(this);
};

for (let number = 0; number < count; number++) {
  const pixels = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let x = 0; x < width; x++) pixels.set([2 * number, 0, 90], 4 * (number * width + x));
  await send({ width, height, pixels, delay: 10 * (number + 1) });
}
writeFileSync(output, new Uint8Array(await send({})));
console.log(JSON.stringify({ mostHeld, peakKilobytes: process.resourceUsage().maxRSS }));
