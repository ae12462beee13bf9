// Starts the page. Its address keeps the choices, as in page.html#game=fr-5&practice, so that it can be bookmarked.
import { listenToControls } from "./controls.js";
import { byId } from "./elements.js";
import { unpackGame } from "./game.js";
import { buildKeyboard } from "./keyboard.js";
import { drawMenus, entries, firstEntry, listenToMenus } from "./menus.js";
import { Practice } from "./practice.js";
import { screen } from "./screen.js";
import { startSettings } from "./settings.js";
import { Solver } from "./solver.js";

const tabs = document.querySelectorAll("nav button");
const chosen = { entry: null, tab: null };
let activities = {};

async function openEntry(entry) {
  chosen.entry = entry;
  drawMenus(entry);
  const game = await unpackGame(entry);
  if (entry !== chosen.entry) return;
  screen.activity?.stopPlanning();
  activities = { solve: new Solver(game, screen), practice: new Practice(game, screen) };
  for (const activity of Object.values(activities)) activity.restart();
  for (const id of ["rows", "words", "keyboard"]) byId(id).lang = game.language ?? "";
  buildKeyboard(game);
  openTab(chosen.tab);
}

function openTab(name) {
  chosen.tab = name;
  for (const tab of tabs) tab.ariaPressed = tab.dataset.activity === name;
  byId("remaining").open = name === "solve"; // In practice, the words would give the game away.
  screen.activity = activities[name];
  screen.draw();
  const game = entries.length > 1 && chosen.entry.name && `game=${encodeURIComponent(chosen.entry.name)}`;
  history.replaceState(null, "", `#${[game, name === "practice" && name].filter(Boolean).join("&")}`);
}

function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  chosen.tab = address.has("practice") ? "practice" : "solve";
  return openEntry(firstEntry(address.get("game")));
}

startSettings(() => {
  drawMenus(chosen.entry);
  screen.draw();
});
await followAddress();
listenToControls();
listenToMenus(openEntry);
addEventListener("hashchange", followAddress);
for (const tab of tabs) tab.addEventListener("click", () => openTab(tab.dataset.activity));
byId("unsupported").remove();
document.querySelector("main").hidden = false;
