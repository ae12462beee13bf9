// The page's texts, as `page_texts` in treegen/page/__init__.py writes them.
// The sheets' twin is `Wording` in treegen/texts/__init__.py.
import { inCapitals } from "./spelling.js";

/** `ownLanguage` is the one that the page's owner supplied, if any. */
export const texts = { ownLanguage: null, languages: {} };

/** The language of the interface, and whether the game is of digits and signs rather than of words. */
export const wording = { language: "en", isOfSymbols: false };

/** A text with its placeholders filled from `details`. `details.count` chooses among plural forms. */
export function say(name, details = {}, isOfSymbols = wording.isOfSymbols) {
  const { words, symbols } = texts.languages[wording.language];
  const text = (isOfSymbols && symbols[name]) || words[name];
  const sentence = typeof text === "string" ? text : pluralForm(text, details.count);
  return sentence.replace(/\{(\w+)\}/g, (_, key) =>
    typeof details[key] === "number" ? sayNumber(details[key]) : details[key],
  );
}

export function sayNumber(number, decimals = 0) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return number.toLocaleString(wording.language, digits);
}

/** Such as "5 letters", for a game or for an entry of the menus. */
export function sayLength({ length, isOfSymbols }) {
  return say("letters", { count: length }, isOfSymbols);
}

/** The message for one of `Position.objectionTo`, or for a word that is too short. */
export function sayObjection(objection, word, game) {
  const [letters, firstLetter] = [sayLength(game), inCapitals(game.firstLetter, game)];
  return say(objection, { word: inCapitals(word, game), letters, firstLetter });
}

/** What a screen reader says of a coloured tile. */
export function sayTile(letter, place, colour) {
  return say("tile", { letter, place: place + 1, colour: say(colour) });
}

/** A language under its own name. */
export function nameOfLanguage(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code);
  return name[0].toUpperCase() + name.slice(1);
}

/** The languages that the reader may want, the likeliest first. */
export function readersLanguages() {
  return [texts.ownLanguage, ...navigator.languages].filter(Boolean).flatMap((tag) => [tag, tag.split("-")[0]]);
}

function pluralForm(forms, count) {
  return forms[new Intl.PluralRules(forms.language).select(count)] ?? forms.other;
}
