import { Activity } from "./activity.js";
import { say, sayLength } from "./messages.js";
import { readPasted } from "./pasting.js";
import { Position } from "./position.js";
import { isFeedback, isWin } from "./rules.js";
import { slipsIn } from "./slips.js";
import { describeSolver } from "./solver-view.js";
import { isLetter } from "./spelling.js";
import { parseFeedback } from "./tiles.js";

const NEXT_COLOUR = { B: "Y", Y: "G", G: "B" };

/**
 * Help with a game that is played elsewhere: suggest a word, and take the colours that it got.
 *
 * The state has:
 * - the `rows` played, and the words `refused`;
 * - the row `begun`, which is null until the player names a word of their own or colours the suggestion. It `isWhole`
 *   once all its colours were given, even if they are those that it started with;
 * - the `correction`, a played row that is open again, with its `turn`;
 * - the `day` of the last change.
 */
export class Solver extends Activity {
  /** The tile that the next typed colour goes to. */
  cursor = 0;
  /** The mistyped colours that would explain why no likely word fits. */
  slips = [];
  /** The `letters` that have just coloured tiles, and the colours `before` them. They may turn out to begin a word. */
  #typed = null;
  /** The row that Undo has just opened again. */
  #takenBack = null;

  emptyState() {
    return { rows: [], refused: [], begun: null, correction: null };
  }

  isSound({ rows, refused, begun, correction }) {
    const isRow = (row) => this.isWord(row?.guess) && isFeedback(row.feedback, this.game.length);
    const areWords = Array.isArray(refused) && refused.every((word) => this.isWord(word));
    if (!areWords || !Array.isArray(rows) || !rows.every(isRow)) return false;
    const isBegunSound = !begun || (begun.feedback === undefined ? this.isWord(begun.guess) : isRow(begun));
    return isBegunSound && (!correction || (isRow(correction) && isRow(rows[correction.turn])));
  }

  amend(changes) {
    super.amend({ ...changes, day: today() });
  }

  undo() {
    super.undo();
    this.#takenBack = this.state.begun;
  }

  refresh() {
    const { rows, refused, begun } = this.state;
    this.stopPlanning();
    this.position = new Position(this.game, { rows, refused, mode: this.mode });
    Object.assign(this, { draft: null, advice: null, slips: slipsIn(this.position) });
    this.#rewind();
    if (!this.position.won && this.position.remaining.length > 0) this.plan(begun?.isOwn ? begun.guess : null);
  }

  view() {
    return describeSolver(this);
  }

  get isEmpty() {
    const { rows, refused, begun } = this.state;
    return rows.length === 0 && refused.length === 0 && !begun;
  }

  /** Whether the game was left on an earlier day. */
  get isOld() {
    return !this.isEmpty && this.state.day !== today();
  }

  get whyClosed() {
    if (this.position.won && !this.state.correction) return "gameIsOver";
    return this.isOld ? "oldGameDetail" : null;
  }

  /** The row whose colours can be set, or null. Colours that were given to a suggestion last only as long as it does. */
  get openRow() {
    const { correction, begun } = this.state;
    if (this.whyClosed) return null;
    if (correction) return correction;
    const guess = begun?.isOwn ? begun.guess : this.advice?.guess;
    return guess ? { guess, feedback: this.position.knownColours(guess), ...(begun?.guess === guess && begun) } : null;
  }

  /** Whether the open row was surely played: it was given colours, if only all grey, and was not taken back since. */
  get isPlayed() {
    const row = this.openRow;
    if (!row || (this.#takenBack && this.#takenBack === this.state.begun)) return false;
    return row.isWhole || row.feedback !== this.position.knownColours(row.guess);
  }

  /** Where a game gives the first letter, the next one has another, which the host asks for. */
  startAnother() {
    this.restart();
    this.host.askForLetter();
  }

  /** Take an old game for today's. */
  goOn() {
    this.amend({});
  }

  /** Take the word that is being typed or, failing that, the colours of the open row. */
  submit() {
    const { draft, openRow } = this;
    const { correction } = this.state;
    if (draft === null) {
      if (correction) this.#closeCorrection();
      else if (openRow) this.#record(openRow);
    } else if (!this.isWord(draft)) {
      this.complaint = this.explain("tooShort", draft);
    } else if (correction) {
      this.#open({ ...correction, guess: draft });
    } else {
      this.choose(draft);
    }
  }

  /** The player's own word. It need not be in the guess list: their game has the last word on that. */
  choose(guess) {
    this.#closeCorrection();
    if (guess !== this.openRow?.guess) this.#recordIfPlayed();
    if (this.turnsDownInput()) return;
    const { begun } = this.state;
    this.step({ begun: { ...(begun?.guess === guess && begun), guess, isOwn: true } });
  }

  /** Start typing a word: the next one, or another for the row that is being corrected. */
  newWord(letters = "") {
    if (!this.state.correction) this.#recordIfPlayed();
    if (this.turnsDownInput()) return;
    this.#rewind();
    this.draft = "";
    this.type(letters);
  }

  /** A key has begun a word. Keys such as B and G were its first letters, unless they coloured the whole row. */
  beginWord() {
    const typed = this.#typed?.letters.length < this.game.length ? this.#typed : null;
    if (typed) {
      this.#changeOpenRow(typed.before);
      this.#rewind();
    }
    this.newWord(typed?.letters);
  }

  cancel() {
    if (this.draft === null && this.state.correction) this.#open(null);
    this.draft = null;
  }

  refuse() {
    this.step({ refused: [...new Set([...this.state.refused, this.openRow.guess])], begun: null });
  }

  /** Take back a refusal. */
  readmit(word) {
    this.step({ refused: this.state.refused.filter((other) => other !== word) });
  }

  /** Open a played row again. With a turn past the last row, go back to the row in progress. */
  reopen(turn) {
    if (this.isOld && this.turnsDownInput()) return;
    this.#closeCorrection();
    const row = this.state.rows[turn];
    this.#open(row ? { ...row, turn } : null);
  }

  /** Replace a played row. If it now wins, the game ends there. */
  correct(turn, { guess, feedback }) {
    const rows = this.state.rows.map((row, index) => (index === turn ? { guess, feedback } : row));
    this.step(isWin(feedback) ? { rows: rows.slice(0, turn + 1), begun: null } : { rows });
  }

  cycle(place) {
    if (!this.openRow) return;
    if (place === 0 && this.#startsAsGiven) this.complaint = say("givenLetter");
    this.#typed = null;
    this.#setColour(place, NEXT_COLOUR[this.openRow.feedback[place]]);
  }

  /** Whether a key would colour a tile. In a game of digits, a digit names no colour. */
  isColourKey(key) {
    if (this.game.symbols.includes(key) || !parseFeedback(key, 1)) return false;
    if (this.draft !== null) return this.isWord(this.draft) && !this.isWord(this.draft + key);
    return this.openRow !== null && this.cursor < this.game.length;
  }

  /** Colour the tile at the cursor. Colours may follow a whole word with no Enter between them. */
  paint(key) {
    if (this.draft !== null) this.submit();
    if (!this.openRow) return;
    const { letters, before } = this.#typed ?? { letters: "", before: this.openRow.feedback };
    this.#typed = isLetter(key, "") ? { letters: letters + key, before } : null;
    const isWhole = this.openRow.isWhole || this.cursor === this.game.length - 1;
    this.#setColour(this.cursor++, parseFeedback(key, 1), isWhole);
  }

  moveCursor(by) {
    this.#typed = null;
    this.cursor = Math.min(Math.max(this.cursor + by, 0), this.game.length - 1);
  }

  moveRow(by) {
    this.reopen(Math.max((this.state.correction?.turn ?? this.state.rows.length) + by, 0));
  }

  erase() {
    const typed = this.#typed;
    this.moveCursor(-1);
    this.#setColour(this.cursor, "B", false);
    this.#typed = typed && { ...typed, letters: typed.letters.slice(0, -1) };
  }

  /** Take a word, a row of colours, or words with their colours. The last row stays open. */
  paste(text) {
    if (this.turnsDownInput()) return;
    const { turns = [], fault } = readPasted(text, this.game);
    if (fault) this.complaint = say(fault, { letters: sayLength(this.game) });
    if (turns.length > 1) this.#closeCorrection();
    // A game may be pasted again from its start, or one row alone. A word that was played then corrects its row.
    const { rows, correction } = this.state;
    for (const [line, pasted] of turns.entries()) {
      const turn = turns.length > 1 ? line : rows.findLastIndex(({ guess }) => guess === pasted.guess);
      const isPlayed = !correction && pasted.guess && pasted.feedback && pasted.guess === rows[turn]?.guess;
      if (!isPlayed) this.#takePasted(pasted);
      else if (pasted.feedback !== rows[turn].feedback) this.correct(turn, pasted);
    }
  }

  #takePasted({ guess, feedback }) {
    const isOpen = feedback && this.draft === null && this.openRow?.isOwn && guess === this.openRow.guess;
    if (guess && !isOpen) this.newWord(guess);
    if (!feedback) return;
    if (this.isWord(this.draft)) this.submit();
    if (this.openRow && this.draft === null) this.#changeOpenRow(feedback, true);
    else this.complaint ??= say("pastedTooSoon");
  }

  #record({ guess, feedback }) {
    this.step({ rows: [...this.state.rows, { guess, feedback }], begun: null });
  }

  /** A player may move on to the next word without confirming this one. */
  #recordIfPlayed() {
    if (this.isPlayed) this.#record(this.openRow);
  }

  /** Only Cancel drops a correction. Any other way out of its row keeps it. */
  #closeCorrection() {
    const { correction, rows } = this.state;
    if (!correction || this.whyClosed) return;
    const { guess, feedback, turn } = correction;
    this.#open(null);
    if (guess !== rows[turn].guess || feedback !== rows[turn].feedback) this.correct(turn, correction);
  }

  #open(correction) {
    this.amend({ correction });
    this.draft = null;
    this.#rewind();
  }

  #rewind() {
    this.cursor = 0;
    this.#typed = null;
  }

  get #startsAsGiven() {
    return this.game.firstLetter !== "" && this.openRow.guess.startsWith(this.game.firstLetter);
  }

  #setColour(place, colour, isWhole) {
    const { feedback } = this.openRow;
    this.#changeOpenRow(feedback.slice(0, place) + colour + feedback.slice(place + 1), isWhole);
  }

  #changeOpenRow(colours, isWhole = this.openRow.isWhole) {
    const feedback = this.#startsAsGiven ? `G${colours.slice(1)}` : colours;
    const { feedback: _, isWhole: __, ...bare } = this.openRow;
    if (this.state.correction) this.amend({ correction: { ...bare, feedback } });
    else if (isWhole) this.amend({ begun: { ...bare, feedback, isWhole } });
    else if (feedback !== this.position.knownColours(bare.guess)) this.amend({ begun: { ...bare, feedback } });
    else this.amend({ begun: bare.isOwn ? bare : null });
  }
}

export function today() {
  return new Date().toDateString();
}
