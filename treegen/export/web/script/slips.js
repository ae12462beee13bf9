import { score } from "./rules.js";

const MOST_SLIPS = 3;

/** When no answer fits: the changes of one tile that would let some fit, the likeliest first. */
export function likeliestSlips({ game, rows, refused }) {
  // The game went on after each earlier guess, so none of them is the answer.
  const ruledOut = [...refused, ...rows.slice(0, -1).map((row) => row.guess)];
  const slips = new Map();
  for (const { word, weight } of game.answers) {
    const wrong = rows.flatMap((row, turn) => wrongTiles(row, turn, score(row.guess, word)));
    if (wrong.length !== 1 || ruledOut.includes(word)) continue;
    const key = `${wrong[0].turn} ${wrong[0].feedback}`;
    const slip = slips.get(key) ?? { ...wrong[0], weight: 0, words: 0 };
    slips.set(key, { ...slip, weight: slip.weight + weight, words: slip.words + 1 });
  }
  return [...slips.values()]
    .sort((one, other) => other.weight - one.weight || other.words - one.words)
    .slice(0, MOST_SLIPS);
}

function wrongTiles(row, turn, feedback) {
  return [...row.guess]
    .map((letter, place) => ({ row, turn, feedback, letter, place, colour: feedback[place] }))
    .filter(({ place, colour }) => colour !== row.feedback[place]);
}
