import { isOffensive } from "./game.js";
import { fitting, isAllowed, isWin, oddsOf, score } from "./rules.js";
import { lettersOf } from "./tiling.js";

/**
 * A game after some rows, each `{guess, feedback}`, and some words that the player's game refused. It never changes.
 *
 * `limit` is the number of guesses that the whole game allows.
 */
export class Position {
  constructor(game, { rows = [], refused = [], mode = game.mode, limit = game.limit } = {}) {
    Object.assign(this, { game, rows, refused, mode, limit });
    this.won = rows.length > 0 && isWin(rows.at(-1).feedback);
    this.guessesLeft = Math.max(limit - rows.length, 0);

    const fit = (words) => rows.reduce(fitting, words).filter(({ word }) => !refused.includes(word));
    const answers = fit(game.answers);
    const harmless = answers.length > 0 ? answers : fit(game.dictionary);
    /** The tree's answers that fit or, if none does, the dictionary's. Offensive words are the last resort. */
    this.remaining = harmless.length > 0 ? harmless : fit(game.offensive);
    this.isBeyondTheTree = answers.length === 0 && this.remaining.length > 0;
    this.likely = this.remaining.filter(({ weight }) => weight > 0);
  }

  /** The words to play for: the likely ones or, once none is left, the rare ones, each as heavy as its odds. */
  get targets() {
    if (this.likely.length > 0) return this.likely;
    return this.remaining.map((rare) => ({ ...rare, weight: oddsOf(rare.commonness) }));
  }

  after(guess, feedback) {
    return new Position(this.game, { ...this, rows: [...this.rows, { guess, feedback }] });
  }

  /** Whether the page may suggest a guess of the tree. */
  maySuggest(word) {
    return !this.refused.includes(word) && !isOffensive(word, this.game);
  }

  /** The tree's node, or undefined off the tree. A tree for another mode is good for its opener only. */
  get node() {
    if (this.isBeyondTheTree || (this.mode !== this.game.mode && this.rows.length > 0)) return undefined;
    let node = this.game.root;
    for (const { guess, feedback } of this.rows) node = node?.guess === guess ? node.children[feedback] : undefined;
    return node && this.maySuggest(node.guess) ? node : undefined;
  }

  /** What is wrong with playing `word`, as the name of a message, or null. */
  objectionTo(word) {
    const { game, rows, mode } = this;
    if (!word.startsWith(game.firstLetter)) return "wrongFirstLetter";
    if (game.knowsEveryGuess && !game.guesses.has(word)) return "notInList";
    if (rows.some((row) => row.guess === word)) return "repeated";
    if (this.refused.includes(word)) return "refusedBefore";
    return rows.every((row) => isAllowed(word, row, mode)) ? null : mode;
  }

  /** The colours that `guess` starts with: green where it repeats a known letter, otherwise grey. */
  knownColours(guess) {
    const isKnown = (letter, place) =>
      (place === 0 && letter === this.game.firstLetter) ||
      this.rows.some((row) => row.feedback[place] === "G" && lettersOf(row.guess)[place] === letter);
    return Array.from(lettersOf(guess), (letter, place) => (isKnown(letter, place) ? "G" : "B")).join("");
  }
}

/** The guesses that the tree plays from `node` on, to find one of its answers. */
export function pathTo(answer, node) {
  if (!node || node.guess === answer) return [answer];
  return [node.guess, ...pathTo(answer, node.children[score(node.guess, answer)])];
}
