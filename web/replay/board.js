// Draws a step into the poster's picture, as force_core/drawing/blog/compact.py drew the first.

const TAU = 2 * Math.PI;
const RADIUS = 18;
const STRIPE = 15;
const BAND_COLOURS = ["var(--blue)", "var(--red)", "var(--blue)", "var(--red)"];

const ownerOf = index => 2 - (index % 2);
const centre = hole => [(hole.charCodeAt(0) - 96) * 100, (9 - hole[1]) * 100];
const pair = point => point.map(value => value.toFixed(1)).join(" ");
const join = (items, draw) => items.map(draw).join("");
const disc = (hole, r) => `M${pair(centre(hole))}m${-r} 0a1 1 0 0 0 ${2 * r} 0a1 1 0 0 0 ${-2 * r} 0`;
const discs = (holes, r, paint) => `<path d="${join(holes, hole => disc(hole, r))}" ${paint}/>`;
const placed = ([x, y], attributes, content) => `<g transform="translate(${x} ${y})" ${attributes}>${content}</g>`;

// A route says where its band lies. This only joins its circles by their tangents.
function trace(route, notches) {
  const stops = route.split(" ").map(word => {
    const [, hole, sign, turns] = word.match(/^([a-z]\d)([+-])(\d*)$/) ?? [];
    const sense = hole ? Number(`${sign}1`) : 0;
    return { hole, sense, turns: Number(turns ?? 0), at: hole ? centre(hole) : notches.get(Number(word)) };
  });
  const touch = ({ at: [x, y], sense }, heading) =>
    [x + sense * RADIUS * Math.sin(heading), y + sense * RADIUS * Math.cos(heading)];
  const runs = stops.slice(1).map((last, index) => {
    const first = stops[index];
    const [x, y] = [last.at[0] - first.at[0], first.at[1] - last.at[1]];
    const heading = Math.atan2(y, x) - Math.asin((last.sense - first.sense) * RADIUS / Math.hypot(x, y));
    return { first, last, heading, start: touch(first, heading), end: touch(last, heading) };
  });
  let path = `M${pair(stops[0].at)}`;
  runs.forEach(({ last, heading, end }, index) => {
    path += `L${pair(end)}`;
    if (!last.hole) return;
    // The nudge keeps a graze from being rounded into a whole turn.
    const bend = last.sense * (runs[index + 1].heading - heading) + 1e-9;
    const wrap = bend - TAU * Math.floor(bend / TAU) + TAU * last.turns;
    const parts = Math.ceil(wrap / (TAU / 4) - 1e-6);
    for (let part = 1; part <= parts; part++) {
      const point = touch(last, heading + last.sense * wrap * part / parts);
      path += `A${RADIUS} ${RADIUS} 0 0 ${Number(last.sense < 0)} ${pair(point)}`;
    }
  });
  return { route, stops, runs, path };
}

function drawBand({ index, route, stops, path }, isThin) {
  const stroke = paint => `<path d="${path}" ${paint}/>`;
  const [edging, rubber] = isThin ? [11, 6.5] : [14, 11];
  const stitches = index % 2 ? "" : stroke('stroke-dasharray="2 16"');
  const knob = index % 2 ? '<circle r="14"/>' : '<path d="M0-18 18 0 0 18-18 0z"/>';
  return `<g data-route="${route}" stroke="var(--sky)" stroke-width="2">${stroke(`stroke-width="${edging}" opacity=".55"`)}
    ${stroke(`stroke="${BAND_COLOURS[index]}" stroke-width="${rubber}"`)}${stitches}
    ${join([stops[0], stops.at(-1)], ({ at }) => placed(at, `fill="${BAND_COLOURS[index]}"`, knob))}</g>`;
}

// Stripes where bands lie on each other, and a second ring round each whole turn.
function drawTwists(bands) {
  const sharing = new Map();
  const share = (line, index) => sharing.set(line, [index, ...(sharing.get(line) ?? [])]);
  let rings = "";
  for (const { index, runs } of bands) {
    for (const { first, last, start, end } of runs) {
      if (first.hole && last.hole) share(`M${[start, end].map(pair).sort().join(" ")}`, index);
      for (let turn = 0; turn < last.turns; turn++) share(disc(last.hole, RADIUS), index);
      if (last.turns) rings += discs([last.hole], 26, `stroke="${BAND_COLOURS[index]}" stroke-width="3"`);
    }
  }
  const stripes = join([...sharing], ([line, indexes]) => {
    const colours = [...new Set(indexes.map(index => BAND_COLOURS[index]))];
    const stroke = (colour, dashes) => `<path d="${line}" stroke="${colour}" stroke-dasharray="${dashes}"/>`;
    if (indexes.length == 1 && !line.includes("a")) return "";
    return join(colours, (colour, turn) => stroke(colour, `${STRIPE * (colours.length - turn)} ${STRIPE * turn}`))
      + (colours.length < indexes.length ? stroke("var(--sky)", `2 ${STRIPE - 2}`) : "");
  });
  return `<g stroke-width="8.6" stroke-linecap="butt">${stripes}${rings}</g>`;
}

// A pin's head takes the colour of each band that it holds.
function drawPin(hole, bands) {
  const holds = index => bands.some(band => band.index == index && band.stops.some(stop => stop.hole == hole));
  const held = [0, 2, 3, 1].filter(holds);
  const head = join(held, (index, part) => `<circle r="5" transform="rotate(-90)" stroke="${BAND_COLOURS[index]}"
    stroke-width="10" stroke-linecap="butt" pathLength="${held.length}" stroke-dasharray="0 ${part} 1 4"/>`);
  const pin = '<circle r="11.75" fill="var(--pin)" stroke="var(--pin-rim)" stroke-width="1.5"/>';
  return placed(centre(hole), `data-peg="${hole}"`, pin + head);
}

// The shaft and the head. An arrow is curved, as no band ever is.
function arrowPaths(holes, width) {
  const towards = (from, to, distance) =>
    from.map((value, axis) => value + (to[axis] - value) * distance / Math.hypot(to[0] - from[0], to[1] - from[1]));
  const [[x0, y0], [x1, y1]] = holes.map(centre);
  const bow = [(x0 + x1) / 2 + (y1 - y0) * 0.16, (y0 + y1) / 2 + (x0 - x1) * 0.16];
  const tip = towards([x1, y1], bow, 42);
  const [x, y] = towards(tip, bow, 10 + width / 0.6);
  const [dx, dy] = [(tip[0] - x) * 0.6, (tip[1] - y) * 0.6];
  return [
    `M${pair(towards([x0, y0], bow, 40))}Q${pair(bow)} ${pair(tip)}`,
    `M${pair([x - dy, y + dx])}L${pair(tip)}L${pair([x + dy, y - dx])}`,
  ];
}

function drawLastMove(step) {
  if (!step.isMove) return "";
  const holes = step.action.split("-");
  const marks = disc(holes[0], 25) + disc(holes[1], 46);
  return `<path d="${marks}" stroke="var(--muted)" stroke-width="3" opacity=".8"/>`;
}

function drawNote({ arrows, rings, judgement, action }) {
  const shapes = join(rings, hole => disc(hole, 45)) + join(arrows, arrow => arrowPaths(arrow, 10).join(""));
  const marks = shapes && `<g class="note"><path d="${shapes}" stroke="var(--sky)" stroke-width="17" opacity=".8"/>
    <path d="${shapes}" stroke="var(--good)" stroke-width="9"/></g>`;
  const badge = `<circle cx="38" cy="-38" r="28" fill="var(--solid)"/>
    <text class="judgement" x="38" y="-24" text-anchor="middle" fill="var(--on-accent)">${judgement}</text>`;
  return marks + (judgement && placed(centre(action.slice(3)), "", badge));
}

// Returns the function that draws a step.
function boardIn(group, data) {
  const notches = new Map(data.notches.map(([notch, ...point]) => [notch, point]));
  const symbolAt = new Map(Object.entries(data.holes).flatMap(([name, holes]) => holesIn(holes).map(hole => [hole, name])));
  const target = '<rect x="-50" y="-50" width="100" height="100"/>';
  group.insertAdjacentHTML("afterend", `<g pointer-events="all">
    ${join([...symbolAt.keys()], hole => placed(centre(hole), `data-hole="${hole}"`, target))}
    ${join([...notches], ([notch, point]) => placed(point, `data-notch="${notch}"`, target))}</g>`);

  return step => {
    const isOnTop = band => ownerOf(band.index) == step.player;
    const bands = step.routes.map((route, index) => ({ index, ...trace(route, notches) }));
    bands.sort((one, other) => isOnTop(one) - isOnTop(other));
    group.innerHTML = [
      discs(step.covered, 21, 'class="covered" fill="var(--sky)" opacity=".65"'),
      drawLastMove(step),
      discs(step.pegs, 37, 'fill="var(--plate-rim)" transform="translate(0 3)"'),
      discs(step.pegs, 37, 'fill="var(--plate)"'),
      join(step.pegs, hole => `<path d="M${pair(centre(hole))}h0" stroke-width=".9" marker-start="url(#${symbolAt.get(hole)})"/>`),
      join(bands, band => drawBand(band, bands.length == 4 && step.player && !isOnTop(band))),
      drawTwists(bands),
      join(step.pegs, hole => drawPin(hole, bands)),
      drawNote(step),
    ].join("");
  };
}
