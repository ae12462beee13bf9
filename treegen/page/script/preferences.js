// The settings that each game has for itself: hard mode, the player's openers, and likely words only.
import { opensAsTheTree } from "./advice.js";
import { isMotus, titleOf, twinOf } from "./catalog.js";
import { byId, setText } from "./elements.js";
import { entries } from "./menus.js";
import { say, sayObjection } from "./messages.js";
import { Position } from "./position.js";
import { asSpelt, fold, inCapitals, wordIn } from "./spelling.js";
import { keptAs, recall, rememberPart } from "./storage.js";

/** Those of the current game. */
export const preferences = { isHard: false, openers: [], isFamiliar: false };

let preferredGame = null;

/** Motus is one game to a player. Only an opener belongs to one letter and length. */
function keyOf(entry, name) {
  return `preferences-${isMotus(entry) && name !== "openers" ? "motus" : keptAs(entry)}`;
}

export function recallPreference(entry, name) {
  return recall(keyOf(entry, name))?.[name];
}

/** Where the page has a tree for each mode, hard mode is simply the other tree. */
export function inPreferredMode(entry) {
  const twin = twinOf(entry, entries);
  return twin && (twin.mode === "hard") === (recallPreference(entry, "isHard") === true) ? twin : entry;
}

/** To ask for one of a game's two trees is to set its mode. */
export function preferModeOf(entry) {
  if (twinOf(entry, entries)) rememberPart(keyOf(entry, "isHard"), "isHard", entry.mode === "hard");
}

export function loadPreferences(game) {
  preferredGame = game;
  const openers = recallPreference(game, "openers");
  Object.assign(preferences, {
    isHard: (game.mode !== "normal" && !twinOf(game, entries)) || recallPreference(game, "isHard") === true,
    openers: (Array.isArray(openers) ? openers.map(String) : []).filter((word) => !objectionToOpener(word, game)),
    isFamiliar: recallPreference(game, "isFamiliar") === true,
  });
}

export function drawPreferences() {
  const game = preferredGame;
  const { isHard, openers, isFamiliar } = byId("preferences").elements;
  setText(byId("preferences").querySelector("legend"), isMotus(game) ? say("motus") : titleOf(game));
  isHard.checked = preferences.isHard;
  isHard.disabled = game.mode !== "normal" && !twinOf(game, entries);
  isFamiliar.checked = preferences.isFamiliar;
  openers.value = preferences.openers.map((word) => asSpelt(word, game)).join(", ");
  openers.placeholder = opensAsTheTree(game, preferences.isFamiliar) ? inCapitals(game.opener, game) : "";
  objectToOpeners("");
}

export function listenToPreferences(onChange) {
  const fields = byId("preferences");
  fields.elements.openers.addEventListener("input", () => objectToOpeners(""));
  fields.addEventListener("change", ({ target }) => {
    const value = target.name === "openers" ? readOpeners(target.value, preferredGame) : target.checked;
    if (value === null) return;
    preferences[target.name] = value;
    rememberPart(keyOf(preferredGame, target.name), target.name, value);
    onChange();
  });
}

/** The words of a text, or null if one cannot open the game. */
function readOpeners(text, game) {
  const typed = text.split(game.symbols.includes(",") ? /\s+/ : /[\s,]+/).filter(Boolean);
  const faulty = typed.find((word) => objectionToOpener(word, game));
  objectToOpeners(faulty ? sayObjection(objectionToOpener(faulty, game), fold(faulty, game), game) : "");
  return faulty ? null : [...new Set(typed.map((word) => wordIn(word, game)))];
}

function objectionToOpener(text, game) {
  const word = wordIn(text, game);
  return word ? new Position(game).objectionTo(word) : "tooShort";
}

/** While there is an objection, Done leaves the settings open. */
function objectToOpeners(text) {
  byId("preferences").elements.openers.setCustomValidity(text);
  setText(byId("opener-objection"), text);
}
