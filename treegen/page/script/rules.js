// The rules of the game, as in game/feedback.py. Feedback is spelled with G, Y and B; as an integer it is a pattern.
import { codePoints, lettersOf } from "./tiling.js";

// The answer's unmatched copies of each code point. All zero between two calls of `pattern`.
const spare = new Uint8Array(0x110000);

/** The colours of a guess in base 3, first letter highest. Both words are given as code points. */
export function pattern(guess, answer) {
  const length = guess.length;
  for (let place = 0; place < length; place++) {
    if (guess[place] !== answer[place]) spare[answer[place]]++;
  }
  let digits = 0;
  for (let place = 0; place < length; place++) {
    const letter = guess[place];
    digits *= 3;
    if (letter === answer[place]) {
      digits += 2;
    } else if (spare[letter] > 0) {
      spare[letter]--;
      digits += 1;
    }
  }
  for (let place = 0; place < length; place++) spare[answer[place]] = 0;
  return digits;
}

export function score(guess, answer) {
  const letters = codePoints(guess);
  const digits = pattern(letters, codePoints(answer)).toString(3).padStart(letters.length, "0");
  return Array.from(digits, (digit) => "BYG"[digit]).join("");
}

/** The words that would give a row its colours. */
export function fitting(words, { guess, feedback }) {
  const letters = codePoints(guess);
  const wanted = [...feedback].reduce((digits, colour) => digits * 3 + "BYG".indexOf(colour), 0);
  return words.filter(({ word }) => pattern(letters, codePoints(word)) === wanted);
}

export function isFeedback(text, length) {
  return typeof text === "string" && text.length === length && /^[GYB]+$/.test(text);
}

export function isWin(feedback) {
  return /^G+$/.test(feedback);
}

/** As in words/commonness.py: how much likelier a rare word of this commonness is than one that was never seen. */
export function oddsOf(commonness) {
  return commonness + Math.floor(2 ** (Math.min(commonness, 32) / 4));
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

export function weightOf(words) {
  return words.reduce((sum, { weight }) => sum + weight, 0);
}

/** Whether the rules of `mode` let `word` be played after a row. */
export function isAllowed(word, { guess, feedback }, mode) {
  if (mode === "normal") return true;
  if (mode === "strict") return score(guess, word) === feedback;
  const letters = lettersOf(word);
  const played = lettersOf(guess);
  if (played.some((letter, place) => feedback[place] === "G" && letters[place] !== letter)) return false;
  const revealed = played.filter((_, place) => feedback[place] !== "B");
  const copies = (letter, among) => among.filter((other) => other === letter).length;
  return revealed.every((letter) => copies(letter, letters) >= copies(letter, revealed));
}
