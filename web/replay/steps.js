// A replay's positions, from the data that force_core/drawing/blog/replay.py wrote.

const holesIn = text => text.match(/../g) ?? [];
const wordsIn = text => text.split(" ").filter(Boolean);

function toggled(holes, changes) {
  const all = new Set(holes);
  for (const hole of holesIn(changes)) if (!all.delete(hole)) all.add(hole);
  return [...all].sort();
}

// Each step knows its `parent`, and its `children`: the first continues the line.
function readSteps(lines) {
  const line = [];
  return lines.map(text => {
    const [depth, action, judgement, phase, player, toClear, pegs, covered, routes, arrows, rings, ...comment] = text.split("|");
    const parent = line[depth - 1];
    const step = {
      parent, action, judgement, phase,
      depth: Number(depth),
      player: Number(player),
      isMove: /^..-..$/.test(action),
      toClear: wordsIn(toClear),
      pegs: toggled(parent?.pegs, pegs),
      covered: toggled(parent?.covered, covered),
      routes: routes ? routes.split(",").map((route, index) => route || parent.routes[index]) : [],
      arrows: wordsIn(arrows).map(arrow => arrow.split("-")),
      rings: holesIn(rings),
      comment: comment.join("|"),
      children: [],
    };
    parent?.children.push(step);
    return (line[depth] = step);
  });
}

function endOfLine(step) {
  while (step.children.length) step = step.children[0];
  return step;
}

function lineTo(step) {
  const line = [];
  for (; step.parent; step = step.parent) line.push(step);
  return line.reverse();
}
