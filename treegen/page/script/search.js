// A small beam search for the next guess. It first loses the least weight, then needs the fewest guesses.
import { Estimator, floorOf } from "./estimator.js";
import { isAllowed, oddsOf, pattern, score, weightOf } from "./rules.js";
import { piecesOf } from "./scorer.js";
import { codePoints } from "./tiling.js";

/** The guesses tried at the first turn of the search, and at each later one. */
const FIRST_WIDTH = 12;
const LATER_WIDTH = 3;
/** While the best guess so far can lose an answer, the search tries this many times as hard. */
const RESCUE_FACTOR = 8;
/** The best-ranked guesses of a turn, which are all that the later turns choose from. */
const SHORTLIST = 600;
/** After scoring this many pairs of words, the search only finishes what it has begun. It never reads a clock. */
const MOST_WORK = 5_000_000;

/** Up to this many rare words are searched with the answers. Of more, only the known ones are, and the rest break ties. */
const MOST_RARE_WORDS = 200;
/** A rare word's guesses, times its odds, only break ties: all of them together cost less than one of an answer. */
const RARE_WEIGHT = 2 ** -23;
/** As in words/commonness.py: to lose a rare word of this commonness costs a guess, and twice that for each 2 more. */
const KNOWN = 22;
const MOST_GUESSES_PER_LOSS = 8;
/**
 * For a game that does not say how common its words are: in hard and strict mode, this many lost
 * rare words cost one guess. In normal mode, each comes before the total.
 */
const LOST_RARE_WORDS_PER_GUESS = 8;
/** When guesses are ranked, a rare word counts as this share of the heaviest answer, so that those which save it are tried. */
const RARE_URGENCY = 1 / 16;

/**
 * The `guess` to play, the share of the answers' weight that its plan solves within `left` guesses, and `lostRare`: how
 * many rare words it loses, where that comes before the total.
 *
 * `answers` are `{word, weight}`, the heaviest first. `rare` are the other words that fit, as `{word, commonness}`, the
 * commonest first, and their price is counted in guesses of `guessCost`. `probes` are the words that may be played
 * without being an answer, if the `mode` allows them after the `rows`.
 */
export function searchBest({ answers, rare, knowsCommonness, guessCost = 1, probes, rows, mode, left }) {
  const isNeeded = answers.length + rare.length > 2; // Nothing beats playing one of two words.
  const legal = new Set(isNeeded ? probes.filter((word) => rows.every((row) => isAllowed(word, row, mode))) : []);
  const spell = (word, weight, loss, urgency = weight) => {
    const letters = codePoints(word);
    return { word, weight, loss, urgency, letters, pieces: piecesOf(letters), isProbe: legal.has(word) };
  };

  // Each of these is more than all the smaller costs together.
  const overAnyTotal = (weightOf(answers) + 1) * left + rare.length * guessCost * MOST_GUESSES_PER_LOSS;
  const lossCost = overAnyTotal * (Math.min(rare.length, MOST_RARE_WORDS) + 1);
  const likely = answers.map(({ word, weight }) => spell(word, weight, weight * lossCost));
  const spellRare = ({ word, commonness }) => {
    const urgency = RARE_URGENCY * answers[0].weight;
    const flatLoss = mode === "normal" ? overAnyTotal : 1 / LOST_RARE_WORDS_PER_GUESS;
    if (!knowsCommonness) return spell(word, RARE_WEIGHT * oddsOf(commonness), flatLoss, urgency);
    const price = Math.min(2 ** ((commonness - KNOWN) / 2), MOST_GUESSES_PER_LOSS);
    return spell(word, RARE_WEIGHT * oddsOf(commonness), price * guessCost, urgency * Math.min(price, 1));
  };
  const words = [...likely, ...rare.map(spellRare)];
  const fits = new Set(words.map(({ word }) => word));
  const others = [...legal].filter((word) => !fits.has(word)).map((word) => spell(word, 0, 0));
  let guesses = [...words.filter(({ isProbe }) => isProbe), ...others];

  const search = new Search(likely[0].letters.length, mode, lossCost, overAnyTotal);
  let studied = words;
  if (rare.length > MOST_RARE_WORDS) {
    const known = rare.slice(0, MOST_RARE_WORDS).filter(({ commonness }) => commonness >= KNOWN);
    studied = words.slice(0, likely.length + known.length);
    // Sorting is stable, so this order decides between guesses that are equally good for the words studied.
    guesses = search.shortlist(words, search.shortlist(studied, guesses, left), left);
  }
  const { guess, cost } = search.best(studied, guesses, left, FIRST_WIDTH);
  const chance = 1 - Math.floor(cost / lossCost) / weightOf(answers);
  return { guess: guess.word, chance, lostRare: Math.floor((cost % lossCost) / overAnyTotal) };
}

/** A cost is the guesses played, summed by `weight`, plus the `loss` of each word that is not solved in time. */
class Search {
  constructor(length, mode, lossCost, overAnyTotal) {
    Object.assign(this, { mode, lossCost, overAnyTotal, estimator: new Estimator(length) });
  }

  shortlist(words, guesses, left) {
    return this.estimator.rank(words, guesses, left, SHORTLIST).map(({ guess }) => guess);
  }

  /** The cheapest guess found for `words`, which come heaviest first. */
  best(words, probes, left, width) {
    // A word to avoid is no probe. It is played only once no likely word is left.
    const isLikely = ({ loss }) => loss >= this.lossCost;
    const playable = isLikely(words[0]) ? words.filter((word) => word.isProbe || isLikely(word)) : words;
    const ranked = this.estimator.rank(words, [...new Set([...probes, ...playable])], left, SHORTLIST);
    const shortlist = ranked.map(({ guess }) => guess).filter(({ isProbe }) => isProbe);
    // Guesses with the same estimate mostly split the words alike, so one of them stands for all.
    const distinct = ranked.filter(({ estimate }, place) => estimate !== ranked[place - 1]?.estimate);
    let best = { guess: null, cost: Infinity };
    for (const [tried, { guess }] of distinct.entries()) {
      // A loss earns more tries, but only that of a likely word earns more work.
      const mostTries = best.cost >= this.overAnyTotal ? width * RESCUE_FACTOR : width;
      const mostWork = best.cost >= this.lossCost ? MOST_WORK * RESCUE_FACTOR : MOST_WORK;
      if (best.guess && (tried >= mostTries || this.estimator.work > mostWork)) break;
      const cost = this.#costOfPlaying(guess, words, shortlist, left, best.cost);
      if (cost < best.cost) best = { guess, cost };
    }
    if (best.cost < this.lossCost) return best;
    // Where the answers are no more than the guesses left, this loses none. advice.js counts on that.
    const cost = this.#costOfPlaying(words[0], words, shortlist, left, best.cost);
    return cost < best.cost ? { guess: words[0], cost } : best;
  }

  /** It gives up as soon as the cost cannot be under `bound`, and then returns a cost that is not. */
  #costOfPlaying(guess, words, probes, left, bound) {
    const parts = split(words, guess);
    const floors = parts.map((part) => floorOf(part, left - 1));
    let cost = floors.reduce((sum, floor) => sum + floor, weightOf(words));
    for (const [index, part] of parts.entries()) {
      if (cost >= bound) break;
      if (left <= 2 || reachesItsFloor(part)) continue; // With one guess left, the heaviest word is played.
      const legal = this.#legalAfter(guess, part[0], probes);
      cost += this.best(part, legal, left - 1, LATER_WIDTH).cost - floors[index];
    }
    return cost;
  }

  #legalAfter(guess, answer, probes) {
    if (this.mode === "normal") return probes;
    const row = { guess: guess.word, feedback: score(guess.word, answer.word) };
    return probes.filter(({ word }) => isAllowed(word, row, this.mode));
  }
}

/** Whether a heaviest word tells all the others apart. It is looked for only among few, where one is likely. */
function reachesItsFloor(words) {
  const isPerfect = (guess) => guess.weight === words[0].weight && split(words, guess).length === words.length - 1;
  return words.length <= 20 && words.some(isPerfect);
}

/** The words that `guess` does not win, grouped by their colours, the largest group first. */
function split(words, guess) {
  const parts = new Map();
  for (const word of words) {
    if (word === guess) continue;
    const colours = pattern(guess.letters, word.letters);
    if (!parts.has(colours)) parts.set(colours, []);
    parts.get(colours).push(word);
  }
  return [...parts.values()].sort((one, other) => other.length - one.length);
}
