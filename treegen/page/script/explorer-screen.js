// Draws a node of the tree. explorer.js describes it. Each button holds the path that it opens.
import { drawRow } from "./board.js";
import { byId, create, setText } from "./elements.js";
import { say, sayNumber } from "./messages.js";
import { inCapitals } from "./spelling.js";
import { noteWidth, WORD_FONT } from "./widths.js";

/** Long words have over a thousand feedbacks, so the bars come this many at a time. */
const BARS = 50;

/** How many bars each node shows, so that Back finds the list as it was left. */
const barsShown = new Map();
let drawn = null;

export function drawExplorer({ trail, row, figures, branches }, game) {
  const steps = trail.map((step, index) =>
    pathButton(step.path, { ariaLabel: titleOfStep(step, index, game) }, sampleRow(step, game)),
  );
  byId("trail").replaceChildren(...steps, sampleRow(row, game));
  byId("node-figures").hidden = !figures;
  byId("node-about").hidden = !figures;
  if (figures) {
    setText(byId("bits"), sayNumber(figures.bits, 2));
    setText(byId("expected"), sayNumber(figures.expected, 2));
    setText(byId("feedbacks"), sayNumber(figures.feedbacks));
  }
  drawn = { game, branches, guess: row.guess, name: `${game.key} ${trail.map(({ feedback }) => feedback)}` };
  byId("bars").replaceChildren();
  drawMoreBars(barsShown.get(drawn.name));
}

export function drawMoreBars(count = BARS) {
  const { branches, name } = drawn;
  const start = byId("bars").childElementCount;
  byId("bars").append(...branches.slice(start, start + count).map((branch) => create("li", {}, bar(branch, drawn))));
  const words = Array.from(byId("bars").querySelectorAll("b"), (word) => word.textContent);
  noteWidth(byId("bars"), words, WORD_FONT);
  barsShown.set(name, start + count);
  byId("more-bars").hidden = start + count >= branches.length;
}

function bar({ feedback, size, rare, path, next }, { game, guess, branches }) {
  const counts = [
    size > 0 && sayNumber(size),
    " ",
    rare > 0 && create("small", {}, `${size > 0 ? "+ " : ""}${say("rare", { count: rare })}`),
  ];
  const length = create("span", { className: "bar" }, ...counts.filter(Boolean));
  length.style.setProperty("--share", size / branches[0].size);
  const colours = create("span", { className: "unseen" }, Array.from(feedback, (colour) => say(colour)).join(", "));
  const parts = [
    sampleRow({ guess, feedback }, game),
    colours,
    length,
    create("b", {}, next ? inCapitals(next, game) : "✓"),
  ];
  return pathButton(path, {}, ...parts);
}

function titleOfStep({ guess }, index, game) {
  return say("nodeTitle", { turn: index + 1, word: inCapitals(guess, game) });
}

function pathButton(path, properties, ...children) {
  return create("button", { type: "button", value: JSON.stringify(path), ...properties }, ...children);
}

function sampleRow(row, game) {
  return drawRow(create("span"), { ...row, kind: "sample" }, game);
}
