// Turns a replay's poster into a viewer. The site's builder supplies WORDS and STYLE.
// Names and comments are only ever set as text.

const ICONS = {
  start: "M6 5v14M18 5l-7 7 7 7",
  back: "M15 5l-7 7 7 7",
  autoplay: "M8 5v14l11-7z",
  next: "M9 5l7 7-7 7",
  end: "M18 5v14M6 5l7 7-7 7",
};
const KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "start", End: "end", ArrowUp: "above", ArrowDown: "below" };
const STEP_MS = 1300;
const READING_MS_PER_CHARACTER = 45;

const find = selector => document.querySelector(selector);
const data = JSON.parse(find("#replay").textContent);
const words = WORDS[document.documentElement.lang] ?? WORDS.en;
const say = (key, slots) => words[key].replace(/\{(\w+)\}/g, (_, name) => slots[name]);
const names = [...document.querySelectorAll("footer bdi")].map(name => name.textContent);
const steps = readSteps(data.steps);
const hasMoves = steps.at(-1).isMove;
const drawBoard = boardIn(find("#position"), data);
const postedGame = find("#run").hash;
let shown, timer;

function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

const label = step => (step.parent ? `${step.depth}. ${step.action}` : words.start);

// Where the step's line last branched, the move before or after the one that it took.
function neighbour(step, offset) {
  const fork = lineTo(step).findLast(each => each.parent.children.length > 1);
  return fork?.parent.children[fork.parent.children.indexOf(fork) + offset];
}

const GOALS = {
  start: () => steps[0],
  back: () => shown.parent,
  next: () => shown.children[0],
  end: () => endOfLine(shown),
  above: () => neighbour(shown, -1),
  below: () => neighbour(shown, 1),
};

function listMove(list, step) {
  const mover = step.parent ? `by-${step.parent.player}` : "";
  step.button = element("button", { class: mover, tabindex: -1 }, label(step) + step.judgement);
  step.button.onclick = () => goTo(step);
  step.remark = step.comment && element("p", { dir: "auto" }, step.comment);
  list.append(step.button, step.remark);
}

// As in print: a move, then the lines that could replace it, then the rest of its own.
function listLine(list, first) {
  listMove(list, first);
  for (let step = first; step.children.length; step = step.children[0]) {
    listMove(list, step.children[0]);
    for (const other of step.children.slice(1)) {
      list.append(listLine(element("blockquote", { role: "group", "aria-label": words.variation }), other));
    }
  }
  return list;
}

function control(name) {
  const button = element("button", { "aria-label": words[name], title: words[name] });
  button.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
  if (name in GOALS) button.dataset.step = name;
  button.onclick = name in GOALS ? () => goTo(GOALS[name]()) : switchAutoplay;
  return button;
}

const controls = Object.fromEntries(Object.keys(ICONS).map(name => [name, control(name)]));
const counts = [1, 2].map(player => element("span", { "data-to-clear": player }));
const playOn = element("a", { id: "play-on" }, words.playOn);
const moves = listLine(element("section", { "aria-label": words.moves, tabindex: 0 }), steps[0]);
const news = element("output", { class: "unseen" });

function marksInWords({ arrows, rings }) {
  return [...arrows.map(([source, target]) => say("arrow", { source, target })), ...rings.map(hole => say("ring", { hole }))];
}

function positionInWords(step) {
  const bands = step.routes.map((route, index) => say("band", { name: names[ownerOf(index) - 1], route }));
  return [say("pegList", { holes: step.pegs.join(", ") }), ...bands, ...marksInWords(step)].join(" ");
}

function stepInWords(step, standing) {
  const others = step.parent?.children.filter(other => other != step).map(other => other.action) ?? [];
  const said = [label(step), words[step.judgement], step.comment, standing].filter(Boolean);
  const sentences = said.map(text => (/[.!?]$/.test(text) ? text : `${text}.`));
  return [...sentences, ...marksInWords(step), others.length ? say("others", { moves: others.join(", ") }) : ""].join(" ");
}

function show(step) {
  const hadFocus = document.activeElement == shown?.button;
  const standing = step.player ? say(step.phase, { name: names[step.player - 1] }) : words.drawn;
  if (shown) news.textContent = stepInWords(step, standing);
  shown?.button.removeAttribute("aria-current");
  shown = step;
  drawBoard(step);
  document.body.dataset.phase = step.phase;
  find("[role=img]").setAttribute("aria-label", positionInWords(step));
  find("h2").textContent = standing;
  counts.forEach((count, index) => {
    count.textContent = step.toClear[index] ?? "";
    count.parentNode.hidden = !step.toClear.length;
  });
  // Unlike `disabled`, this leaves the keyboard's focus where it is.
  for (const name of ["start", "back"]) controls[name].setAttribute("aria-disabled", !step.parent);
  for (const name of ["next", "end"]) controls[name].setAttribute("aria-disabled", !step.children.length);
  // Once the game is over, play goes on from the step before.
  const line = lineTo(step.phase == "over" && step.parent || step);
  playOn.href = `${data.play}&from=replay&at=${hasMoves ? line.map(each => each.action).join(".") || "start" : line.length}${postedGame}`;
  step.button.setAttribute("aria-current", "step");
  if (hadFocus) step.button.focus({ preventScroll: true });
  // Not scrollIntoView, which would scroll the post as well.
  moves.scrollTop = step.button.offsetTop - (step.comment ? 2 : step.button.offsetHeight);
}

function goTo(step) {
  setAutoplay(false);
  if (step && step != shown) show(step);
}

function setAutoplay(isOn) {
  clearTimeout(timer);
  isOn &&= shown.children.length > 0;
  controls.autoplay.setAttribute("aria-pressed", isOn);
  controls.autoplay.querySelector("path").setAttribute("d", isOn ? "M8 5v14M16 5v14" : ICONS.autoplay);
  timer = isOn && setTimeout(advance, STEP_MS + shown.comment.length * READING_MS_PER_CHARACTER);
}

function advance() {
  show(shown.children[0] ?? steps[0]);
  setAutoplay(true);
}

function switchAutoplay() {
  if (timer) setAutoplay(false);
  else advance();
}

function onKey(event) {
  const name = KEYS[event.key];
  if (!name || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const goal = GOALS[name]();
  // Up and down scroll, unless there is another line to go to. In the list they always do.
  if (["above", "below"].includes(name) && (!goal || event.target == moves)) return;
  event.preventDefault();
  goTo(goal);
}

// A tap on the board's left third goes back, and one elsewhere goes on.
function onBoardTap(event) {
  goTo(GOALS[event.clientX < innerWidth / 3 ? "back" : "next"]());
}

// Going back in the browser's history returns from the game, to the same step.
playOn.onclick = () => {
  history.replaceState(steps.indexOf(shown), "");
  // web/embed.js shows this picture while the game loads.
  const picture = find("svg").cloneNode(true);
  picture.append(...[...document.querySelectorAll("head style")].map(style => style.cloneNode(true)));
  window.name = `${postedGame} ${new XMLSerializer().serializeToString(picture)}`;
};

document.head.append(element("style", {}, STYLE));
document.querySelectorAll("footer b").forEach((player, index) => {
  player.append(" ", element("small", {}, counts[index], ` ${words.toClear}`));
});
const status = element("aside", {}, find("h2"), playOn);
find("footer").replaceChildren(find("footer p"), element("nav", {}, ...Object.values(controls)), moves, status, news);
find("[role=img]").onclick = onBoardTap;
addEventListener("keydown", onKey);
goTo(steps[history.state ?? data.opening]);
document.body.dataset.ready = "";
