import { drawBoard, drawRow } from "./board.js";
import { byId, create, resize, setText } from "./elements.js";
import { drawKeyboard } from "./keyboard.js";
import { say, sayNumber } from "./messages.js";
import { Practice } from "./practice.js";
import { drawRemaining } from "./remaining.js";

const USUAL_ROWS = 6;

/** Shows the current activity. Every change, whatever caused it, ends in `draw`. */
export const screen = {
  activity: null,

  draw() {
    const { activity } = screen;
    const { game, position } = activity;
    const { headline, detail, turn, legend, remedies, actions } = activity.view();
    const isPractice = activity instanceof Practice;
    const focused = document.activeElement;
    const purpose = focused.name;

    setText(byId("headline"), headline);
    setText(byId("detail"), detail);
    byId("table").dataset.phase = position.won ? "won" : (turn?.kind ?? "waiting");
    byId("table").dataset.activity = isPractice ? "practice" : "solve";
    byId("legend").hidden = !legend;
    if (!activity.thinking) screen.showProgress(0);
    drawBoard(position, turn, remedies ? 0 : isPractice ? game.tries : USUAL_ROWS);
    drawTyping(activity);
    drawRemedies(remedies ?? [], game.length);
    drawActions(actions);
    drawRemaining(position);
    drawFigures(game);
    speak(position, isPractice);

    // The focus must not vanish with its element, nor stay on a button that now does something else.
    const isStale = focused !== document.body && (!focused.offsetParent || focused.name !== purpose);
    if (isStale) screen.restFocus();
  },

  showProgress(fraction) {
    byId("progress").value = fraction;
    byId("progress").ariaHidden = fraction === 0;
  },

  /** Change the game, then show it. */
  act(change) {
    change(screen.activity);
    screen.draw();
    if (screen.activity.draft !== null) screen.restFocus();
  },

  /** Put the focus where typed letters or colours, and Enter, go to the game. */
  restFocus() {
    byId(screen.activity.draft === null ? "headline" : "word").focus({ preventScroll: true });
  },
};

/** The word is typed into an invisible field over its row, so that accents, pasting and screen readers all work. */
function drawTyping({ draft, position }) {
  const field = byId("word");
  field.hidden = draft === null;
  byId("keyboard").hidden = draft === null;
  if (!field.dataset.composing && field.value !== draft) field.value = draft ?? "";
  drawKeyboard(position.rows);
}

function drawActions(actions) {
  resize(byId("actions"), actions.length, () => create("button", { type: "button" })).forEach((button, index) => {
    const { name, run, primary, disabled = false } = actions[index];
    Object.assign(button, { name, className: primary ? "primary" : "", ariaDisabled: disabled });
    button.onclick = disabled ? null : () => screen.act(run);
    setText(button, say(name));
  });
}

function drawRemedies(remedies, length) {
  const buttons = remedies.map(({ label, row, run }) => {
    const sample = row ? [drawRow(create("span"), row, length)] : [];
    return create("button", { type: "button", onclick: () => screen.act(run) }, ...sample, label);
  });
  byId("remedies").replaceChildren(...buttons);
}

function drawFigures({ opener, average, worst }) {
  setText(byId("opener"), opener.toUpperCase());
  setText(byId("average"), sayNumber(average, 2));
  setText(byId("worst"), sayNumber(worst));
}

/** What sighted players see at a glance: the colours that the page gave, and how many words are left. */
function speak({ rows, remaining }, isPractice) {
  const last = isPractice ? rows.at(-1) : undefined;
  const tiles = Array.from(last?.guess ?? "", (letter, place) => say("tile", letter, place, last.feedback[place]));
  setText(
    byId("spoken"),
    [...tiles, `${sayNumber(remaining.length)} ${say("wordsLeft", remaining.length)}`].join(". "),
  );
}
