import { isAllowed, isWin, score } from "./rules.js";

/**
 * A game after some moves. It never changes, so to undo is to go back to `previous`.
 *
 * A move is a row, `{guess, feedback}`; a word that the game refused, `{refused}`; or `{widen: true}`, which takes
 * every guess for a possible answer. `node` is the tree's node, and is undefined off the tree.
 */
export class Position {
  constructor(game, { previous, moves = [], remaining = game.answers, node } = { node: game.nodes[0] }) {
    Object.assign(this, { game, previous, moves, remaining });
    this.rows = moves.filter((move) => move.guess);
    this.refused = moves.filter((move) => move.refused).map((move) => move.refused);
    this.node = this.refused.includes(node?.guess) ? undefined : node;
    this.won = this.rows.length > 0 && isWin(this.rows.at(-1).feedback);
  }

  after(move) {
    const { game } = this;
    const candidates = move.widen ? game.guesses.map((word) => ({ word, weight: 1 })) : this.remaining;
    const moves = [...this.moves, move];
    const tests = move.widen ? this.moves : [move];
    const remaining = candidates.filter(({ word }) => tests.every((test) => agrees(word, test)));
    return new Position(game, { previous: this, moves, remaining, node: this.#nodeAfter(move) });
  }

  #nodeAfter(move) {
    if (move.refused) return this.node;
    if (move.widen || move.guess !== this.node?.guess) return undefined;
    return this.game.nodes[this.node.children[move.feedback]];
  }

  /** The same game, had one of its rows been coloured otherwise. */
  amended(row, feedback) {
    const moves = this.moves.map((move) => (move === row ? { ...row, feedback } : move));
    return moves.reduce((position, move) => position.after(move), new Position(this.game));
  }

  allows(word) {
    return !this.refused.includes(word) && this.rows.every((row) => isAllowed(word, row, this.game.mode));
  }

  /** The colours that `guess` starts with: green where it repeats a known letter, otherwise grey. */
  knownColours(guess) {
    const isKnown = (letter, place) =>
      (place === 0 && letter === this.game.firstLetter) ||
      this.rows.some((row) => row.feedback[place] === "G" && [...row.guess][place] === letter);
    return Array.from(guess, (letter, place) => (isKnown(letter, place) ? "G" : "B"));
  }
}

function agrees(answer, move) {
  return move.guess ? score(move.guess, answer) === move.feedback : answer !== move.refused;
}
