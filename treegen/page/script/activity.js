import { advise, chanceAfter, opensAsTheTree } from "./advice.js";
import { say, sayObjection } from "./messages.js";
import { fold, inCapitals } from "./spelling.js";
import { keptAs, recall, remember } from "./storage.js";
import { lettersOf, trimmedTo } from "./tiling.js";

const MOST_UNDOS = 40;

/**
 * What solving and practising share: a game that is kept and can be undone, the word being typed, and the advice.
 *
 * An activity touches no element. `view()` describes what to show. Its `host` has `draw()`, to show a change that came
 * by itself; `search(question, signal)`; and the player's `preferences`.
 * A subclass has `emptyState()`, `isSound(state)`, `refresh()`, which derives `position` from the state, and
 * `whyClosed`: the name of a message while the game takes no word, or else null.
 */
export class Activity {
  /** The whole game as plain data. It is replaced, never changed. */
  state = null;
  /** The states that Undo goes back to, the latest last. */
  earlier = [];
  /** The letters typed so far, or null while no word is being typed. */
  draft = null;
  /** Why the last input was turned down. */
  complaint = null;
  /** `{guess, chance}` for this position, once it is known. The chance comes later, and not before the first row. */
  advice = null;
  /** False if the browser would not keep the game. */
  isKept = true;
  #planning = null;
  #isThinking = false;
  /** What the browser kept when this activity last read or wrote it, as JSON. */
  #lastKept = null;

  constructor(name, game, host) {
    Object.assign(this, { name, game, host });
  }

  /** Go on with the game that the browser kept, or else start one. */
  resume() {
    const kept = recall(this.#storageKey);
    this.#lastKept = JSON.stringify(kept);
    const isSound = Array.isArray(kept) && kept.length > 0 && kept.every((state) => state && this.isSound(state));
    this.earlier = isSound ? kept : [this.emptyState()];
    this.state = this.earlier.pop();
    this.refresh();
    return this;
  }

  /** Take up the game that another tab of the browser has kept meanwhile, if any. Returns whether there was one. */
  catchUp() {
    const kept = recall(this.#storageKey);
    if (kept === null || JSON.stringify(kept) === this.#lastKept) return false;
    this.complaint = null;
    this.resume();
    return true;
  }

  /** Change the state, in a step that Undo takes back. */
  step(changes) {
    this.earlier = [...this.earlier, this.state].slice(-MOST_UNDOS);
    this.amend(changes);
    this.refresh();
  }

  /** Change the state within a step. */
  amend(changes) {
    this.state = { ...this.state, ...changes };
    const kept = [...this.earlier, this.state];
    this.isKept = remember(this.#storageKey, kept);
    this.#lastKept = JSON.stringify(kept);
  }

  undo() {
    this.state = this.earlier.pop();
    this.amend({});
    this.refresh();
  }

  restart() {
    this.step(this.emptyState());
  }

  /** A game's trees for the two modes share it, so the rows stay when the mode changes. */
  get #storageKey() {
    return `${this.name}-${keptAs(this.game)}`;
  }

  /** The player may make a normal game hard, but no game easier than its tree is. */
  get mode() {
    return this.game.mode === "normal" && this.host.preferences.isHard ? "hard" : this.game.mode;
  }

  get openers() {
    return this.host.preferences.openers;
  }

  /** The words that the page opens with under the player's settings. None, while only a search could tell. */
  get opening() {
    if (this.openers.length > 0) return this.openers;
    if (opensAsTheTree(this.game, this.host.preferences.isFamiliar)) return [this.game.opener];
    return this.position.rows.length === 0 && this.advice && !this.state.begun?.isOwn ? [this.advice.guess] : [];
  }

  /** Whether the settings leave the advice to the tree. */
  get followsTheTree() {
    const hasOwnOpeners = this.openers.some((word, turn) => turn > 0 || word !== this.game.opener);
    return this.mode === this.game.mode && !hasOwnOpeners && !this.host.preferences.isFamiliar;
  }

  /** Whether the game takes no word now. If so, it says why. */
  turnsDownInput() {
    if (this.whyClosed) this.complaint = say(this.whyClosed);
    return this.whyClosed !== null;
  }

  /** Replace the draft. Where the game gives the first letter, the player may type it or not. */
  type(text) {
    const { firstLetter, length } = this.game;
    const letters = lettersOf(fold(text, this.game));
    if (firstLetter && !this.draft && letters.length === 1 && letters[0] !== firstLetter) letters.unshift(firstLetter);
    this.draft = trimmedTo(length, letters);
  }

  isWord(text) {
    return typeof text === "string" && lettersOf(text).length === this.game.length;
  }

  get thinking() {
    return this.#isThinking;
  }

  /**
   * Work out the advice, unless a word is `given`, and hand it to `use`. Then work out the word's odds.
   * It all ends as soon as the player moves on.
   */
  async plan(given, use = () => {}) {
    this.stopPlanning();
    const { position, host } = this;
    const planning = new AbortController();
    const { signal } = planning;
    const search = (question) => host.search(question, signal);
    [this.#planning, this.#isThinking] = [planning, true];
    const guess = await (given ?? advise(position, search, host.preferences).catch(() => null));
    if (signal.aborted) return;
    [this.#planning, this.#isThinking] = [null, false];
    this.advice = guess && { guess };
    if (guess) use(guess);
    else this.complaint = say("searchFailed");
    host.draw();

    if (!guess || position.rows.length === 0 || position.guessesLeft === 0) return;
    this.#planning = planning;
    const chance = await chanceAfter(guess, position, search, host.preferences).catch(() => undefined);
    if (signal.aborted) return;
    this.advice = { guess, chance };
    if (chance < 1) host.draw();
  }

  stopPlanning() {
    this.#planning?.abort();
    [this.#planning, this.#isThinking] = [null, false];
  }

  shown(word) {
    return inCapitals(word, this.game);
  }

  explain(objection, word) {
    return sayObjection(objection, word, this.game);
  }

  /** The notes that both activities show under the board, each `{text, isWarning}`. `guess` is in the open row. */
  sharedNotes(guess) {
    const odds = this.advice?.guess === guess && this.#sayOdds(this.advice);
    return [odds && { text: odds, isWarning: true }, !this.isKept && { text: say("notKept") }].filter(Boolean);
  }

  #sayOdds({ guess, chance = 1 }) {
    const { remaining } = this.position;
    if (chance === 1) return null;
    if (chance > 0) return say("uncertain", { percent: Math.min(Math.max(Math.round(100 * chance), 1), 99) });
    return say(remaining.some(({ word }) => word === guess) ? "winsIfRare" : "cannotWin", { word: this.shown(guess) });
  }
}
