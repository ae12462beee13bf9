import { byId, create, resize, setText } from "./elements.js";
import { sayTile } from "./messages.js";
import { asSpelt, inCapitals } from "./spelling.js";
import { lettersOf } from "./tiling.js";
import { noteWidth, TILE_FONT } from "./widths.js";

/** As other games name their tiles' colours, which lets `treegen bot` read this board like theirs. */
export const STATES = { G: "correct", Y: "present", B: "absent" };

const SHAKE = { translate: ["0", "-0.35rem", "0.35rem", "-0.35rem", "0.35rem", "0"] };

/** Draw the rows played and the `open` one, which comes next unless it has a `turn`. Empty rows fill the `height`. */
export function drawBoard({ game, rows }, open, { height, canCorrect }) {
  const filled = rows.map((row) => ({ ...row, kind: "played", canCorrect }));
  const turn = open?.turn ?? rows.length;
  if (open) filled[turn] = open;
  const elements = resize(byId("rows"), Math.max(filled.length, height), () => create("div"));
  elements.forEach((element, index) => {
    drawRow(element, filled[index] ?? { kind: "empty", guess: "" }, game);
  });
  const { style } = document.body;
  style.setProperty("--height", Math.max(elements.length, 1));
  style.setProperty("--played", rows.length);
  style.setProperty("--turn", turn);
}

/** A row's `kind` is played, colouring, typing, empty or sample. Its tiles are kept while that stays the same. */
export function drawRow(element, { kind, guess, feedback = "", marked, canCorrect }, game) {
  if (element.dataset.kind !== kind) element.replaceChildren();
  element.dataset.kind = kind;
  element.className = "row";
  element.ariaHidden = kind !== "played" && kind !== "colouring";
  const letters = lettersOf(guess);
  if (letters.length === game.length) letters.push(letters.pop().slice(0, -1) + asSpelt(guess, game).slice(-1));
  const make = () => (kind === "colouring" ? create("button", { type: "button" }) : create("span"));
  resize(element, game.length, make).forEach((tile, place) => {
    const [letter = "", colour] = [letters[place], feedback[place]];
    tile.className = place === marked ? "tile marked" : "tile";
    tile.dataset.state = STATES[colour] ?? (letter ? "typed" : "empty");
    tile.dataset.given = place === 0 && kind === "typing" ? game.firstLetter : "";
    tile.ariaLabel = colour ? sayTile(inCapitals(letter, game), place, colour) : null;
    if (kind === "played") tile.role = canCorrect ? "button" : "img";
    tile.style.setProperty("--place", place);
    noteWidth(tile, [letter.toUpperCase()], TILE_FONT);
    setText(tile, letter);
  });
  return element;
}

/** The tiles whose colours the player can set. */
export function openTiles() {
  return [...byId("rows").querySelectorAll("button")];
}

/** The turn and the place of a tile of the board. */
export function locate(tile) {
  const indexOf = (element) => [...element.parentElement.children].indexOf(element);
  return { turn: indexOf(tile.parentElement), place: indexOf(tile) };
}

export function shakeOpenRow() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  byId("rows").querySelector("[data-kind=typing], [data-kind=colouring]")?.animate(SHAKE, 350);
}
