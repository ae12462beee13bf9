import { byId, create, resize, setText } from "./elements.js";
import { say } from "./messages.js";

/** As other games name their tiles' colours, which lets `treegen bot` read this board like theirs. */
export const STATES = { G: "correct", Y: "present", B: "absent" };

/** Draw the rows played, then the `turn` in progress if any, then empty rows up to `height`. */
export function drawBoard({ game, rows }, turn, height) {
  const filled = [...rows.map((row) => ({ ...row, kind: "played" })), ...(turn ? [turn] : [])];
  const elements = resize(byId("rows"), Math.max(filled.length, height), () => create("div"));
  elements.forEach((element, index) => {
    drawRow(element, filled[index] ?? { kind: "empty", guess: "" }, game.length);
  });
  const { style } = document.body;
  style.setProperty("--length", game.length);
  style.setProperty("--height", Math.max(elements.length, 1));
  style.setProperty("--turn", rows.length);
}

/** A row's `kind` is played, colouring, typing, empty or sample. Its tiles are kept while that stays the same. */
export function drawRow(element, { kind, guess, feedback = [], rejected = false, marked }, length) {
  if (element.dataset.kind !== kind) element.replaceChildren();
  element.dataset.kind = kind;
  element.className = rejected ? "row rejected" : "row";
  element.ariaHidden = kind !== "played" && kind !== "colouring";
  const letters = [...guess];
  const make = () => (kind === "colouring" ? create("button", { type: "button" }) : create("span", { role: "img" }));
  resize(element, length, make).forEach((tile, place) => {
    const colour = feedback[place];
    tile.className = place === marked ? "tile marked" : "tile";
    tile.dataset.state = STATES[colour] ?? (letters[place] ? "typed" : "empty");
    tile.ariaLabel = colour ? say("tile", letters[place], place, colour) : null;
    tile.style.setProperty("--place", place);
    setText(tile, letters[place] ?? "");
  });
  return element;
}

/** The tiles whose colours the player can set. */
export function openTiles() {
  return [...byId("rows").querySelectorAll("button")];
}
