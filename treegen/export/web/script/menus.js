// The choice among the page's trees, by language and length.
import { byId } from "./elements.js";
import { say } from "./messages.js";

const USUAL_LENGTH = 5;

export const entries = JSON.parse(byId("entries").textContent);

/** The tree of that name; failing that, one in the reader's language; failing that, the first. */
export function firstEntry(name) {
  const language = document.documentElement.lang;
  const named = entries.find((entry) => name && entry.name === name);
  return named ?? (entries[0].language === language ? entries[0] : nearestEntry(language, USUAL_LENGTH)) ?? entries[0];
}

export function listenToMenus(choose) {
  const chosen = (id) => entries[byId(id).value];
  byId("word-length").addEventListener("change", () => choose(chosen("word-length")));
  byId("word-language").addEventListener("change", () => {
    choose(nearestEntry(chosen("word-language").language, chosen("word-length").length));
  });
}

export function drawMenus(current) {
  const languages = [...new Set(entries.map((entry) => entry.language))];
  const oneEach = languages.map((language) => (language === current.language ? current : inLanguage(language)[0]));
  const siblings = inLanguage(current.language).sort((one, other) => one.length - other.length);
  fillMenu(byId("word-language"), oneEach, current, languageLabel);
  fillMenu(byId("word-length"), siblings, current, (entry) => lengthLabel(entry, siblings));
  byId("word-language").hidden = languages.length === 1;
  byId("word-length").hidden = entries.length === 1;
}

function inLanguage(language) {
  return entries.filter((entry) => entry.language === language);
}

function nearestEntry(language, length) {
  const distance = (entry) => Math.abs(entry.length - length);
  return inLanguage(language).sort((one, other) => distance(one) - distance(other))[0];
}

function fillMenu(menu, choices, current, label) {
  menu.replaceChildren(
    ...choices.map((entry) => new Option(label(entry), entries.indexOf(entry), false, entry === current)),
  );
}

/** Each language under its own name. */
function languageLabel({ language }) {
  if (!/^[a-z]{2,3}$/.test(language ?? "")) return language ?? say("ownList");
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language);
  return name[0].toUpperCase() + name.slice(1);
}

/** The length, and whatever else it takes to tell a tree from the others of that length. */
function lengthLabel(entry, siblings) {
  const { name, language, length, mode, opener } = entry;
  const label = say("letters", length);
  const rivals = siblings.filter((other) => other !== entry && other.length === length);
  if (rivals.length === 0) return label;
  if (name && rivals.every((other) => other.name !== name)) {
    return name === `${language}-${length}` ? label : `${label} · ${name}`;
  }
  return [label, opener, ...(mode === "normal" ? [] : [say("modeName", mode)])].join(" · ");
}
