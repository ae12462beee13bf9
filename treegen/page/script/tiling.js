// Cutting a word into tiles, as in words/spelling.py. The page plays one game at a time, and `useTiling` names it.

/** Tiles of several code points are numbered from here, in a plane that has no letters. */
const FIRST_SPARE_POINT = 0xf0000;

/** The game's `tiles` of several code points, and the `cuts` that are exceptions, as in a tree's header. */
export const tiling = { tiles: [], cuts: [] };

let tilePattern = null;
const knownCuts = new Map();
const sparePoints = new Map();

export function useTiling({ tiles, cuts }) {
  Object.assign(tiling, { tiles, cuts });
  const longestFirst = [...tiles].sort((one, other) => other.length - one.length);
  const escaped = longestFirst.map((tile) => tile.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  tilePattern = tiles.length > 0 ? new RegExp(`(?:${escaped.join("|")}|.)\\p{M}*`, "gu") : null;
  knownCuts.clear();
  for (const cut of cuts) knownCuts.set(cut.replaceAll(" ", ""), cut.split(" "));
}

/** A word cut into the letters that fill its tiles. */
export function lettersOf(word) {
  if (!tilePattern) return [...word];
  if (!knownCuts.has(word)) knownCuts.set(word, word.match(tilePattern) ?? []);
  return [...knownCuts.get(word)];
}

/** A number for each of the word's tiles: its code point or, if it has several, a spare one. */
export function codePoints(word) {
  if (tilePattern) return lettersOf(word).map(pointOfTile);
  const points = [];
  for (const letter of word) points.push(letter.codePointAt(0));
  return points;
}

/** As much of a typed word as fits in `length` tiles. The last may be under way, as sc is on the way to sch. */
export function trimmedTo(length, letters) {
  const rest = letters.slice(length - 1).join("");
  return (tiling.tiles.some((tile) => tile.startsWith(rest)) ? letters : letters.slice(0, length)).join("");
}

function pointOfTile(tile) {
  if (!sparePoints.has(tile)) {
    sparePoints.set(tile, [...tile].length === 1 ? tile.codePointAt(0) : FIRST_SPARE_POINT + sparePoints.size);
  }
  return sparePoints.get(tile);
}
