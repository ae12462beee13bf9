// The dialog in which the player chooses among the page's trees.
import { choicesFor, descriptionOf, QUESTIONS, titleOf, twinOf } from "./catalog.js";
import { byId, create, resize, setText } from "./elements.js";
import { say } from "./messages.js";

export const entries = JSON.parse(byId("entries").textContent);

/** Name the current game in the header, and describe it beside the board. */
export function drawGameName(entry) {
  byId("open-games").hidden = entries.every(({ family }) => family === entry.family);
  setText(byId("game-title"), titleOf(entry));
  setText(byId("game-about"), descriptionOf(entry));
  document.title = entry.title ?? `${titleOf(entry)} · ${byId("page-title").textContent}`;
}

/**
 * Set the menus to `current`. Nothing changes until the player confirms; then `choose` gets the entry.
 *
 * Where a choice says nothing of the mode, `inPreferredMode` picks among a game's trees.
 */
export function drawMenus(current, choose, inPreferredMode) {
  const labels = resize(byId("menus"), QUESTIONS.length, () => create("label", {}, create("span"), create("select")));
  QUESTIONS.forEach(({ name, label }, index) => {
    const choices = choicesFor(index, current, entries);
    const [caption, menu] = labels[index].children;
    labels[index].hidden = choices.length === 1;
    setText(caption, say(name));
    menu.name = name;
    menu.replaceChildren(...choices.map((entry) => new Option(label(entry), entry.key, false, entry === current)));
    menu.onchange = () => {
      const choice = choices[menu.selectedIndex];
      drawMenus(choices.includes(twinOf(choice, entries)) ? choice : inPreferredMode(choice), choose, inPreferredMode);
    };
  });
  setText(byId("chosen-about"), `${titleOf(current)}. ${descriptionOf(current)}`);
  byId("play-game").onclick = () => choose(current);
}
