// After a press that moves the game on, another thing lies under the finger, and Enter means something else. So the
// second half of a double press is dropped, whatever it would land on.
import { screen } from "./screen.js";

const DOUBLE_PRESS_MILLISECONDS = 500;
const DOUBLE_PRESS_PIXELS = 30;
const MOVING_ON =
  ":is(#actions, #refusals, #remedies, #words, #bars, #trail) button, #keyboard [value=Enter], dialog button";

/** The last press, if it may have moved the game on. */
let lastPress = null;

/** Call this before any other listener is added. */
export function dropDoublePresses() {
  addEventListener("click", onAnyClick, { capture: true });
  addEventListener("keydown", onAnyKey, { capture: true });
  for (const type of ["input", "paste"]) addEventListener(type, forgetLastPress);
}

/** Text may arrive without any key. */
function forgetLastPress() {
  lastPress = null;
}

function onAnyClick(event) {
  if (event.detail === 0) return; // A key, or a screen reader, pressed the button.
  const { target, clientX: x, clientY: y } = event;
  const isNear = Math.hypot(x - lastPress?.x, y - lastPress?.y) < DOUBLE_PRESS_PIXELS;
  const undoesAgain = target.name === "undo" && lastPress?.name === "undo";
  if (isNear && !undoesAgain && isSoon(event)) drop(event);
  else lastPress = target.closest(MOVING_ON) ? { time: event.timeStamp, x, y, name: target.name } : null;
}

function onAnyKey(event) {
  const { target, key } = event;
  const presses = key === "Enter" || (key === " " && target.matches(MOVING_ON));
  if (!presses || target.name === "undo") lastPress = null;
  else if (event.repeat || (lastPress?.key === key && isSoon(event))) drop(event);
  else lastPress = endsOwnWord() ? null : { time: event.timeStamp, key };
}

/** The Enter after that one is meant: it says that the word was all grey. */
function endsOwnWord() {
  return screen.activity.name === "solve" && screen.activity.draft !== null;
}

/** A press that was turned down moved nothing, and the next one deserves an answer too. */
function isSoon({ timeStamp }) {
  return timeStamp - lastPress.time < DOUBLE_PRESS_MILLISECONDS && !screen.activity.complaint;
}

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
