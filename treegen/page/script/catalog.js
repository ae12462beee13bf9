// What the page's trees are called, and the questions that tell them apart. An entry is a tree that is still packed.
import { nameOfLanguage, say, sayLength } from "./messages.js";
import { groupBy } from "./rules.js";

const USUAL_LENGTH = 5;
const WORDLES = ["wordle", "wordle-hard", "wordle-optimal", "wordle-original", "wordle-original-hard"];

/** Each question narrows the choices of those after it. `answer` and `label` are functions of an entry. */
export const QUESTIONS = [
  { name: "wordLanguage", answer: ({ language }) => language, label: languageName },
  { name: "gameKind", answer: kindOf, label: (entry) => say(kindOf(entry)) },
  { name: "wordLength", answer: ({ length }) => length, label: sayLength, isSorted: true },
  {
    name: "firstLetter",
    answer: ({ firstLetter }) => firstLetter,
    label: ({ firstLetter }) => firstLetter.toUpperCase() || say("anyLetter"),
    isSorted: true,
  },
  { name: "whichTree", answer: ({ key }) => key, label: treeName },
];

/** For each answer to the question at `index`: the entry that is most like `current`, or another language's usual one. */
export function choicesFor(index, current, entries) {
  const { answer, isSorted } = QUESTIONS[index];
  const agreement = (entry) => QUESTIONS.map((question) => question.answer(entry) === question.answer(current));
  const eligible = entries.filter((entry) => agreement(entry).slice(0, index).every(Boolean));
  // Agreeing on a question counts for more than agreeing on all the later ones.
  const likeness = (entry) => agreement(entry).reduce((sum, agrees) => 2 * sum + agrees, 0);
  const choices = Array.from(groupBy(eligible, answer), ([value, group]) =>
    index === 0 && value !== current.language
      ? defaultEntry(entries, [value])
      : group.reduce((best, entry) => (likeness(entry) > likeness(best) ? entry : best)),
  );
  return isSorted ? choices.sort((one, other) => (answer(one) < answer(other) ? -1 : 1)) : choices;
}

/** A tree in the first of the reader's `languages` that has any: the page's first, or Wordle, or one of the usual length. */
export function defaultEntry(entries, languages) {
  const language = languages.find((wanted) => entries.some((entry) => entry.language === wanted));
  if (language === undefined || entries[0].language === language) return entries[0];
  const distance = (entry) => (entry.name === "wordle" ? -1 : Math.abs(entry.length - USUAL_LENGTH));
  return entries
    .filter((entry) => entry.language === language)
    .sort((one, other) => distance(one) - distance(other))[0];
}

/** The entries that a name in an address stands for: one tree, or several, such as `motus-7`. */
export function entriesNamed(name, entries) {
  const wanted = name.toLowerCase().replace(/^sutom/, "motus");
  const named = entries.filter(({ key }) => key.toLowerCase() === wanted);
  return named.length > 0 ? named : entries.filter(({ key }) => key.startsWith(`${wanted}-`));
}

/** The tree of the same game in the other mode, normal or hard, if the page has one. */
export function twinOf({ key, family }, entries) {
  return entries.find((entry) => entry.family === family && entry.key !== key);
}

export function titleOf(entry) {
  const { name, title, firstLetter } = entry;
  if (title) return title;
  const kind = kindOf(entry);
  if (WORDLES.includes(kind)) return say(kind);
  const series = { motus: "Motus", dictionary: languageName(entry), ownList: name ?? say("ownList") }[kind];
  return [series, sayLength(entry), firstLetter.toUpperCase()].filter(Boolean).join(" · ");
}

/** A sentence on where the game's words come from. */
export function descriptionOf(entry) {
  const kind = kindOf(entry);
  if (!WORDLES.includes(kind)) return say(`${kind}About`);
  if (kind === "wordle-optimal") return `${say("wordleAbout")} ${say("optimalAbout")}`;
  return say(kind.includes("original") ? "originalAbout" : "wordleAbout");
}

export function isMotus(entry) {
  return kindOf(entry) === "motus";
}

function kindOf({ name }) {
  if (WORDLES.includes(name)) return name;
  if (/^motus-\d+-.$/.test(name)) return "motus";
  return /^[a-z]{2,3}-\d+$/.test(name) ? "dictionary" : "ownList";
}

function languageName({ language }) {
  return /^[a-z]{2,3}$/.test(language ?? "") ? nameOfLanguage(language) : say("otherLanguage");
}

function treeName({ name, speltOpener, mode }) {
  return [name, speltOpener, mode !== "normal" && say(`${mode}Name`)].filter(Boolean).join(" · ");
}
