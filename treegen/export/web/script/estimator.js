// Ranks guesses by one look ahead, so that the search need only try the first few.
import { pattern } from "./rules.js";

/** A guess is scored against at most this many words, evenly spaced. */
const MOST_WORDS = 400;

/**
 * By the size of a group: the guesses that each of its words usually needs beyond the floor. They are multiples of
 * 1/64, so that sums are exact and equal splits tie.
 */
const EXTRA_GUESSES = Float64Array.from({ length: MOST_WORDS + 1 }, (_, size) =>
  size <= 2 ? 0 : Math.round(64 * 0.055 * Math.log2(size / 2) ** 1.5) / 64,
);

/** The least that a group can cost: its heaviest word, which comes first, wins at once, and the others next. */
export function floorOf(words, left) {
  return words.reduce((sum, word, index) => sum + costOfWinning(word, index === 0 ? 1 : 2, left), 0);
}

function costOfWinning({ weight, loss }, guesses, left) {
  return guesses <= left ? weight * guesses : weight * left + loss;
}

export class Estimator {
  /** How many pairs of words it has scored. */
  scorings = 0;
  // The groups that one guess makes, numbered from 1. `#groupOf` is all zero between two guesses.
  #groupOf;
  #patterns = new Uint32Array(MOST_WORDS + 1);
  #sizes = new Uint32Array(MOST_WORDS + 1);
  #weights = new Float64Array(MOST_WORDS + 1);

  constructor(length) {
    this.#groupOf = new Uint16Array(3 ** length);
  }

  /** The `count` most promising guesses, as `{guess, estimate}`. The words come heaviest first. */
  rank(words, guesses, left, count) {
    const step = Math.ceil(words.length / MOST_WORDS);
    const sample = words.filter((_, index) => index % step === 0);
    const ranked = Array.from(guesses, (guess) => ({ guess, estimate: this.#estimate(guess, sample, left - 1) }));
    this.scorings += ranked.length * sample.length;
    return ranked.sort((one, other) => one.estimate - other.estimate).slice(0, count);
  }

  /** What solving the words in `left` guesses is likely to cost after `guess`: each group's floor, and an extra. */
  #estimate(guess, words, left) {
    const [groupOf, sizes, weights] = [this.#groupOf, this.#sizes, this.#weights];
    let groups = 0;
    let estimate = 0;
    for (let index = 0; index < words.length; index++) {
      const word = words[index];
      if (word === guess) continue;
      const colours = pattern(guess.letters, word.letters);
      let group = groupOf[colours];
      if (group === 0) {
        group = groupOf[colours] = ++groups;
        this.#patterns[group] = colours;
        sizes[group] = weights[group] = 0;
      }
      estimate += costOfWinning(word, sizes[group]++ === 0 ? 1 : 2, left);
      weights[group] += word.weight;
    }
    for (let group = 1; group <= groups; group++) {
      groupOf[this.#patterns[group]] = 0;
      estimate += weights[group] * EXTRA_GUESSES[sizes[group]];
    }
    return estimate;
  }
}
