// Colours as people type or paste them, as in game/feedback.py.

// V and J are the French vert and jaune.
const SPELLINGS = { G: "GV2🟩🟧", Y: "YJ1🟨🟦🟪", B: "BX.-_0⬛⬜" };
const SUTOM_SPELLINGS = { G: "🟥", Y: "🟡", B: "🟦" };
const TUSMO_SPELLINGS = { G: "🟥", Y: "🟨🟡", B: "⬛⬜" };
const EVERY_TILE = new Set([SPELLINGS, SUTOM_SPELLINGS, TUSMO_SPELLINGS].flatMap(Object.values).join(""));

/** Each stands for the same colour in some game, so a row that has two of them comes from a game that we do not know. */
const RIVAL_TILES = ["🟩🟧", "🟨🟦🟪"];

// Slack copies an emoji as its name, such as :large_green_square:. Discord and forums leave out "large".
const EMOJI_BY_NAME = {
  GREEN_SQUARE: "🟩",
  YELLOW_SQUARE: "🟨",
  BLACK_SQUARE: "⬛",
  WHITE_SQUARE: "⬜",
  ORANGE_SQUARE: "🟧",
  BLUE_SQUARE: "🟦",
  PURPLE_SQUARE: "🟪",
  RED_SQUARE: "🟥",
  YELLOW_CIRCLE: "🟡",
};

/** The colours as G, Y and B, or null if they are not `length` colours or are ambiguous. */
export function parseFeedback(text, length) {
  const tiles = tilesOf(text);
  if (tiles.length !== length || hasRivals(tiles)) return null;
  const spellings = spellingsFor(tiles);
  const colours = tiles.map((tile) => [..."GYB"].find((colour) => spellings[colour].includes(tile)));
  return colours.every(Boolean) ? colours.join("") : null;
}

/** Whether `text` is a row of known tiles, in a mix that no known game writes. */
export function isAmbiguousRow(text, length) {
  const tiles = tilesOf(text);
  return tiles.length === length && tiles.every((tile) => EVERY_TILE.has(tile)) && !parseFeedback(text, length);
}

function tilesOf(text) {
  const bare = text.toUpperCase().replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");
  return [...bare.replace(/:([A-Z_]+):/g, (whole, name) => EMOJI_BY_NAME[name.replace("LARGE_", "")] ?? whole)];
}

/**
 * Red is the right place in SUTOM and Tusmo, whose rows start with the given letter. Elsewhere it may be absent.
 *
 * Blue is grey in SUTOM, but yellow in high contrast.
 */
function spellingsFor(tiles) {
  if (tiles.includes("🟥") && (tiles.includes("⬛") || tiles.includes("⬜"))) return TUSMO_SPELLINGS;
  if (tiles[0] === "🟥") return tiles.includes("🟦") ? SUTOM_SPELLINGS : TUSMO_SPELLINGS;
  return SPELLINGS;
}

function hasRivals(tiles) {
  return RIVAL_TILES.some((rivals) => [...rivals].filter((tile) => tiles.includes(tile)).length > 1);
}
