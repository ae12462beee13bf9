// Taps, keys and pasted text, turned into calls on the current activity.
import { openTiles } from "./board.js";
import { byId } from "./elements.js";
import { listMore } from "./remaining.js";
import { parseFeedback } from "./rules.js";
import { screen } from "./screen.js";

const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

export function listenToControls() {
  onButton("rows", (tile) => screen.act((solver) => solver.cycle(openTiles().indexOf(tile))));
  onButton("keyboard", (key) => screen.act((activity) => pressKey(activity, key.value)));
  onButton("words", (button) => chooseWord(button.value));
  byId("more-words").addEventListener("click", () => listMore());
  byId("rows").addEventListener("focusin", ({ target }) => {
    screen.activity.cursor = openTiles().indexOf(target);
  });
  // After a click on a tile or a button, typed colours start at the first tile, and Enter does not click again.
  for (const id of ["rows", "actions", "keyboard"]) byId(id).addEventListener("mousedown", leaveFocus);
  byId("word").addEventListener("input", onInput);
  byId("word").addEventListener("compositionend", onInput);
  document.addEventListener("keydown", onKey);
  document.addEventListener("paste", onPaste);
}

function onButton(id, handle) {
  byId(id).addEventListener("click", ({ target }) => {
    if (target.matches("button")) handle(target);
  });
}

function leaveFocus(event) {
  event.preventDefault();
  screen.restFocus();
}

function pressKey(activity, key) {
  if (key === "Enter") activity.submit();
  else activity.type(key === "Backspace" ? [...activity.draft].slice(0, -1).join("") : activity.draft + key);
}

function chooseWord(word) {
  screen.act((activity) => activity.choose(word));
  screen.restFocus();
  byId("status").scrollIntoView({ block: "nearest" });
}

/** While an accent or an input method is halfway through a letter, the field must not be rewritten. */
function onInput({ target, isComposing }) {
  target.dataset.composing = isComposing ? "yes" : "";
  screen.act((activity) => activity.type(target.value));
}

function onKey(event) {
  const { target, key } = event;
  const isShortcut = event.metaKey || event.ctrlKey !== event.altKey; // Both at once are AltGr, which types letters.
  const steersMenu = target.matches("select") && key.length > 1;
  if (isShortcut || steersMenu || event.isComposing || byId("settings").open) return;
  if (key === "Enter") {
    if (target.matches("button:not(.tile), summary")) return;
    event.preventDefault();
    screen.act((activity) => activity.submit());
  } else if (screen.activity.draft !== null) {
    onTypingKey(key);
  } else if (openTiles().length > 0) {
    onColouringKey(event);
  }
}

function onTypingKey(key) {
  if (key === "Escape") screen.act((activity) => activity.cancel());
  else if (/^(\p{L}|Backspace|Dead|Process)$/u.test(key)) screen.restFocus(); // The key then lands in the field.
}

function onColouringKey(event) {
  const solver = screen.activity;
  const colour = parseFeedback(event.key, 1);
  if (colour) solver.paint(colour);
  else if (event.key === "Backspace") solver.erase();
  else if (event.key in ARROWS)
    solver.cursor = Math.min(Math.max(solver.cursor + ARROWS[event.key], 0), solver.game.length - 1);
  else return;
  event.preventDefault();
  screen.draw();
  (openTiles()[solver.cursor] ?? byId("actions").firstElementChild).focus();
}

function onPaste(event) {
  const solver = screen.activity;
  const feedback = parseFeedback(event.clipboardData.getData("text"), solver.game.length);
  if (!feedback || openTiles().length === 0) return;
  solver.cursor = 0;
  screen.act(() => solver.paint(feedback));
}
