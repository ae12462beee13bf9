import { ENGLISH } from "./english.js";
import { FRENCH } from "./french.js";

export const MESSAGES = { en: ENGLISH, fr: FRENCH };

/** A message in the language of the interface. One that depends on `details` is a function of them. */
export function say(name, ...details) {
  const message = MESSAGES[document.documentElement.lang][name];
  return typeof message === "function" ? message(...details) : message;
}

export function sayNumber(number, decimals = 0) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return number.toLocaleString(document.documentElement.lang, digits);
}

/** Write the fixed texts of the page, which its elements name in `data-text` and `data-label`. */
export function translatePage() {
  for (const element of document.querySelectorAll("[data-text]")) element.textContent = say(element.dataset.text);
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.dataset.label));
  }
}
