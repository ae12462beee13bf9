import { Activity } from "./activity.js";
import { titleOf } from "./catalog.js";
import { isOffensive } from "./game.js";
import { say, sayLength } from "./messages.js";
import { Position, pathTo } from "./position.js";
import { isAllowed, score } from "./rules.js";
import { isRightToLeft, wordIn } from "./spelling.js";

const SQUARES = {
  usual: { G: "🟩", Y: "🟨", B: "⬛" },
  high: { G: "🟧", Y: "🟦", B: "⬛" },
};

/**
 * A game against the page, which picks the secret and gives hints. The state has the `secret`, the `guesses`,
 * and from the first guess on the `mode`.
 *
 * Its host also has `contrast()` and `copy(text)`.
 */
export class Practice extends Activity {
  /** "copied" or "refused", once the player has asked for the grid. */
  #copying = null;
  /** The word that was turned down last, while it is still the draft. */
  #rejected = null;

  constructor(name, game, host) {
    // A rare word is never the secret, so it is not counted among the words left.
    super(name, { ...game, answers: game.likely }, host);
  }

  emptyState() {
    return { secret: pickSecret(this.game), guesses: [], mode: null };
  }

  isSound({ secret, guesses, mode }) {
    const areWords = Array.isArray(guesses) && guesses.every((word) => this.isWord(word));
    return areWords && this.game.guesses.has(secret) && (!mode || ["normal", "hard", "strict"].includes(mode));
  }

  get mode() {
    return this.state.mode ?? super.mode;
  }

  get whyClosed() {
    return this.draft === null ? "gameIsOver" : null;
  }

  refresh() {
    const { secret, guesses } = this.state;
    const rows = guesses.map((guess) => ({ guess, feedback: score(guess, secret) }));
    this.stopPlanning();
    this.position = new Position(this.game, { rows, mode: this.mode, limit: this.game.practiceLimit });
    this.draft = this.position.won || this.position.guessesLeft === 0 ? null : "";
    this.advice = this.#copying = this.#rejected = null;
  }

  /** A hint that is still on its way must not overwrite what the player types. */
  type(text) {
    this.stopPlanning();
    this.#rejected = null;
    super.type(text);
  }

  submit() {
    const guess = this.draft;
    if (guess === null) return;
    const objection = this.isWord(guess) ? this.position.objectionTo(guess) : "tooShort";
    if (objection) {
      const reason = this.explain(objection, guess);
      this.complaint = guess === this.#rejected ? `${reason} ${say("changeIt")}` : reason;
      this.#rejected = guess;
      return;
    }
    this.earlier = []; // Only a new game can be undone, never a guess.
    this.amend({ guesses: [...this.state.guesses, guess], mode: this.mode });
    this.refresh();
  }

  choose(word) {
    if (this.draft !== null) this.type(word);
  }

  paste(text) {
    if (this.turnsDownInput()) return;
    const word = wordIn(text, this.game);
    if (word) this.type(word);
    else this.complaint = say("pastedNoWord", { letters: sayLength(this.game) });
  }

  cancel() {
    this.choose("");
  }

  view() {
    const { rows, limit } = this.position;
    if (this.draft === null) return this.#finalView();
    const hint = { name: "hint", run: () => this.plan(null, (guess) => this.type(guess)), disabled: this.thinking };
    const restart = { name: "restart", run: () => this.restart() };
    const undo = { name: "undoRestart", run: () => this.undo() };
    return {
      headline: this.thinking ? say("thinking") : say("guessNumber", { turn: rows.length + 1, limit }),
      detail: this.#task(),
      row: { kind: "typing", guess: this.draft },
      notes: [...this.sharedNotes(this.draft), ...(this.mode === super.mode ? [] : [{ text: say("keepsMode") }])],
      actions: [hint, { ...restart, disabled: rows.length === 0 }, ...(this.earlier.length > 0 ? [undo] : [])],
    };
  }

  #task() {
    const firstLetter = this.shown(this.game.firstLetter);
    const task = say("practiceDetail", { letters: sayLength(this.game) });
    return firstLetter ? `${task} ${say("startsWith", { firstLetter })}` : task;
  }

  #finalView() {
    const { rows, won } = this.position;
    const { secret } = this.state;
    const byHand = [{ text: say("copyRefused"), isWarning: true }, { text: this.#grid() }];
    return {
      headline: won ? say("solved", { count: rows.length }) : say("lost", { word: this.shown(secret) }),
      detail: this.#treesWay(),
      phase: won ? "won" : "lost",
      notes: this.#copying === "refused" ? byHand : [],
      actions: [
        { name: "restart", run: () => this.restart(), primary: true },
        { name: this.#copying === "copied" ? "copied" : "copy", run: () => this.#copyGrid() },
      ],
    };
  }

  /** Nothing, if it has an offensive word, or if the tree is for another mode and breaks the rules of this one. */
  #treesWay() {
    const { secret } = this.state;
    const path = pathTo(secret, this.game.root);
    const rows = path.map((guess) => ({ guess, feedback: score(guess, secret) }));
    const isLegal = path.every((word, turn) => rows.slice(0, turn).every((row) => isAllowed(word, row, this.mode)));
    if (!isLegal || path.some((word) => isOffensive(word, this.game))) return "";
    return say("treePath", { path: path.map((word) => this.shown(word)).join(" → ") });
  }

  /** Only the star tells the mode, since the game may have been played with the other mode's tree. */
  #grid() {
    const { rows, won, limit, mode } = this.position;
    const squares = SQUARES[this.host.contrast()];
    const result = `${won ? rows.length : "X"}/${limit}${mode === "normal" ? "" : "*"}`;
    // Squares have no direction of their own. Between two of these marks they run as the board does, in any text.
    const mark = isRightToLeft(this.game.opener) ? "\u200F" : "";
    const lines = rows.map(({ feedback }) =>
      [mark, ...Array.from(feedback, (colour) => squares[colour]), mark].join(""),
    );
    const title = titleOf({ ...this.game, name: this.game.name?.replace(/-(hard|optimal)$/, "") });
    return [`treegen · ${title} · ${result}`, "", ...lines].join("\n");
  }

  async #copyGrid() {
    try {
      await this.host.copy(this.#grid());
      this.#copying = "copied";
    } catch {
      this.#copying = "refused";
    }
    this.host.draw();
  }
}

/** Each answer is as likely as its weight. One with a stray letter is passed over, since it may have no key. */
function pickSecret(game) {
  const typable = game.answers.filter(({ word }) => !game.strayLetters.some((letter) => word.includes(letter)));
  const answers = typable.length > 0 ? typable : game.answers;
  let ticket = Math.random() * answers.reduce((sum, { weight }) => sum + weight, 0);
  return answers.find(({ weight }) => {
    ticket -= weight;
    return ticket < 0;
  }).word;
}
