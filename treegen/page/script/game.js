/**
 * A game and its tree, from one of the entries that the exporter writes into the page.
 *
 * These lists hold `{word, weight, commonness}`, the heaviest first and then the commonest: the tree's `answers`, the
 * `likely` ones among them, and the `dictionary` of all guesses. The `offensive` words are in no list but their own.
 * `probes` are the words that may be played without being an answer, and `everyday` are those that most people know.
 */
export async function unpackGame(entry) {
  const text = (await packedContent(entry)).stream().pipeThrough(new DecompressionStream("gzip"));
  const { words, weights, commonness, kinds, nodes, ...rules } = await new Response(text).json();
  const guesses = unpackWords(words);
  const all = guesses
    .map((word, index) => ({
      word,
      weight: weights[index] ?? 0,
      commonness: commonness.charCodeAt(index) - 32,
      kind: kinds[index],
      isAnswer: weights[index] !== null,
    }))
    .sort((one, other) => other.weight - one.weight || other.commonness - one.commonness);
  const ofKinds = (wanted) => all.filter(({ kind }) => wanted.includes(kind));
  const dictionary = ofKinds("eoa");
  const lists = {
    guesses: new Set(guesses),
    dictionary,
    answers: dictionary.filter(({ isAnswer }) => isAnswer),
    likely: dictionary.filter(({ weight }) => weight > 0),
    offensive: ofKinds("x"),
    probes: ofKinds("eo").map(({ word }) => word),
    everyday: ofKinds("e").map(({ word }) => word),
  };
  return { ...entry, ...rules, ...lists, root: unpackTree(nodes) };
}

export function isOffensive(guess, { offensive }) {
  return offensive.some(({ word }) => word === guess);
}

/** A page holds its games. A site has a file for each. */
async function packedContent({ packed, file }) {
  if (file) return (await fetch(file)).blob();
  return new Blob([Uint8Array.from(atob(packed), (character) => character.charCodeAt(0))]);
}

/** Each word starts with a hexadecimal digit: how many code points it shares with the word before. */
function unpackWords(packed) {
  let letters = [];
  return packed.map((text) => {
    letters = [...letters.slice(0, Number.parseInt(text[0], 16)), ...text.slice(1)];
    return letters.join("");
  });
}

/** The nodes come parents first. Those where one word is left and is played are left out. */
function unpackTree({ depths, feedbacks, guesses }) {
  const path = [];
  depths.forEach((depth, index) => {
    path[depth] = { guess: guesses[index], children: {} };
    if (depth > 0) path[depth - 1].children[feedbacks[index]] = path[depth];
  });
  return path[0];
}
