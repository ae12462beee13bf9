// Off the tree, the next guess is planned by entropy, with the tie-breaks of treegen's own entropy strategy.
import { codePoints, pattern } from "./rules.js";

const TIE_BITS = 1e-9;
const SLICE_MILLISECONDS = 12;

/** The guess to play. `report` hears the fraction done; an aborted `signal` makes the promise reject. */
export async function suggest(position, signal, report) {
  if (position.node) return position.node.guess;
  const { game, remaining } = position;
  if (remaining.length === 1) return remaining[0].word;

  const weights = new Map(remaining.map(({ word, weight }) => [word, weight]));
  const likely = remaining.filter(({ weight }) => weight > 0);
  const evenly = remaining.map(({ word }) => ({ word, weight: 1 }));
  const bitsByWeight = entropyOver(likely, game.length);
  // Each measure only breaks the ties of the one before, so the many rare words are scored against few guesses.
  const measures = [
    (guess) => (position.allows(guess) ? bitsByWeight(guess) : -1),
    entropyOver(evenly, game.length),
    (guess) => weights.get(guess) ?? -1,
  ];
  let best = game.guesses;
  for (const measure of measures) best = await bestBy(measure, best, signal, report);
  return best[0];
}

/** A function from a guess to the bits that it is expected to tell about `answers`. */
function entropyOver(answers, length) {
  const words = answers.map(({ word }) => codePoints(word));
  const weights = answers.map(({ weight }) => weight);
  const whole = weights.reduce((sum, weight) => sum + weight, 0);
  const weightByPattern = new Float64Array(3 ** length);
  return (guess) => {
    const letters = codePoints(guess);
    const seen = [];
    for (let index = 0; index < words.length; index++) {
      const colours = pattern(letters, words[index]);
      if (weightByPattern[colours] === 0) seen.push(colours);
      weightByPattern[colours] += weights[index];
    }
    let bits = 0;
    for (const colours of seen) {
      const share = weightByPattern[colours] / whole;
      bits -= share * Math.log2(share);
      weightByPattern[colours] = 0;
    }
    return bits;
  };
}

/** The guesses that tie for the highest measure. It works in short slices, so that the page never freezes. */
async function bestBy(measure, guesses, signal, report) {
  const values = [];
  let sliceEnd = performance.now() + SLICE_MILLISECONDS;
  for (const guess of guesses) {
    values.push(measure(guess));
    if (performance.now() > sliceEnd) {
      report(values.length / guesses.length);
      await letThePageRespond();
      signal.throwIfAborted();
      sliceEnd = performance.now() + SLICE_MILLISECONDS;
    }
  }
  const highest = values.reduce((one, other) => Math.max(one, other));
  return guesses.filter((_, index) => values[index] >= highest - TIE_BITS);
}

/** A message, not a timer: timers crawl in a background tab, and the player is often in the game's tab. */
function letThePageRespond() {
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}
