// What to play: the player's opener, or else the tree's guess where it is sure to win, or else what the search finds.
import { isOffensive } from "./game.js";
import { pathTo } from "./position.js";
import { groupBy, score, weightOf } from "./rules.js";

/** Once a game is lost, the search plans as if this many guesses were left. */
const GUESSES_AFTER_THE_LIMIT = 12;

/** Where only rare words are left, the commonest and those within this factor of its odds take the likely words' place. */
const MAIN_ODDS_RATIO = 8;
/** Of this few, all do, unless one is a word that most speakers know, as in words/commonness.py. */
const FEW_RARE_WORDS = 30;
const WELL_KNOWN = 24;

/**
 * The word to play.
 *
 * `search` is `searchBest`, or a function that runs it in a worker. Of the `preferences`, `openers` and `isFamiliar`
 * work as `--opener` and `--familiar` do: with the latter, every probe is a likely word.
 */
export async function advise(position, search, { openers = [], isFamiliar = false } = {}) {
  const { remaining, rows, guessesLeft } = position;
  const opener = nextOpener(position, openers);
  if (opener) return opener;
  const answers = mainTargets(position);
  if (remaining.length === 1 || guessesLeft === 1) return answers[0].word;
  const onTheTree = chanceOnTheTree(position, answers, isFamiliar);
  if (onTheTree === 1 || (onTheTree >= 0 && rows.length === 0)) return position.node.guess;
  const found = await searchFrom(position, (probes) => search(questionFor(position, answers, probes)), isFamiliar);
  return onTheTree >= found.chance ? position.node.guess : found.guess;
}

/**
 * The share of the targets' weight that is solved in time by `guess`, and then by whatever `advise` says.
 *
 * A search's own figure would not do: it is that of a plan, and the next turn's search may find another.
 */
export async function chanceAfter(guess, position, search, preferences = {}) {
  const { targets } = position;
  return 1 - weightOf(await lostAfter(guess, position, targets, search, preferences)) / weightOf(targets);
}

async function lostAfter(guess, position, words, search, preferences) {
  const others = words.filter(({ word }) => word !== guess);
  const left = position.guessesLeft - 1;
  if (left <= 0) return others;
  const { openers = [], isFamiliar } = preferences;
  const mayOpenFurther = openers.slice(0, -1).includes(guess);
  const isOnTheTree = !mayOpenFurther && guess === position.node?.guess;
  if (isOnTheTree && chanceOnTheTree(position, words, isFamiliar) === 1) return [];
  const lost = [];
  for (const [feedback, part] of groupBy(others, ({ word }) => score(guess, word))) {
    // The search loses none of so few words, since it can play them one by one.
    if (part.length <= left && !mayOpenFurther) continue;
    const next = position.after(guess, feedback);
    lost.push(...(await lostAfter(await advise(next, search, preferences), next, part, search, preferences)));
  }
  return lost;
}

/**
 * As in play/session.py and in `later_opener` of game/position.py. The opening lasts while the player keeps to it, and
 * goes on after the word played last. A later word is skipped if it is illegal, or would tell nothing.
 */
export function nextOpener(position, openers) {
  const { rows, remaining, guessesLeft } = position;
  if (guessesLeft <= 1 || !rows.every(({ guess }) => openers.includes(guess))) return null;
  const later = openers.slice(openers.indexOf(rows.at(-1)?.guess) + 1);
  const tells = (guess) => remaining.some(({ word }) => score(guess, word) !== score(guess, remaining[0].word));
  return later.find((word) => !position.objectionTo(word) && (rows.length === 0 || tells(word))) ?? null;
}

function mainTargets({ likely, targets }) {
  if (likely.length > 0) return likely;
  if (targets.length <= FEW_RARE_WORDS && targets[0].commonness < WELL_KNOWN) return targets;
  return targets.filter(({ weight }) => weight * MAIN_ODDS_RATIO >= targets[0].weight);
}

/** Whether the page may open with the tree's opener. */
export function opensAsTheTree(game, isFamiliar) {
  return !isOffensive(game.opener, game) && (!isFamiliar || game.likely.some(({ word }) => word === game.opener));
}

/** The share of the words' weight that the tree solves in time, or -1 where the page may not follow the tree. */
function chanceOnTheTree(position, words, isFamiliar) {
  const { game, rows, node, guessesLeft } = position;
  if (!node || guessesLeft === 0) return -1;
  if (rows.length === 0) return opensAsTheTree(game, isFamiliar) ? 0 : -1;
  const paths = words.map(({ word }) => pathTo(word, node));
  const probes = [...new Set(paths.flatMap((path) => path.slice(0, -1)))];
  const likely = isFamiliar && new Set(game.likely.map(({ word }) => word));
  if (!probes.every((probe) => position.maySuggest(probe) && (!likely || likely.has(probe)))) return -1;
  return 1 - weightOf(words.filter((_, index) => paths[index].length > guessesLeft)) / weightOf(words);
}

/** Any site accepts everyday words. So if the tree prefers them, the search plays others only to lose less. */
async function searchFrom({ game }, searchAmong, isFamiliar) {
  if (isFamiliar) return searchAmong(game.likely.map(({ word }) => word));
  if (!game.prefersFamiliar) return searchAmong(game.probes);
  const everyday = await searchAmong(game.everyday);
  if (everyday.chance === 1 && everyday.lostRare === 0) return everyday;
  const any = await searchAmong(game.probes);
  return (any.chance - everyday.chance || everyday.lostRare - any.lostRare) > 0 ? any : everyday;
}

function questionFor({ game, rows, refused, mode, remaining, likely, guessesLeft }, answers, probes) {
  return {
    answers,
    rare: remaining.slice(answers.length),
    knowsCommonness: game.knowsCommonness,
    guessCost: likely.length > 0 ? 1 : answers[0].weight,
    probes: probes.filter((word) => !refused.includes(word)),
    rows,
    mode,
    left: guessesLeft || GUESSES_AFTER_THE_LIMIT,
  };
}
