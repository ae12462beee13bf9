// Starts the page, and takes it from one place to another. address.js says what a place is.
import { addressOf, readAddress } from "./address.js";
import { defaultEntry, isMotus } from "./catalog.js";
import { listenToControls } from "./controls.js";
import { byId, setText } from "./elements.js";
import { Explorer } from "./explorer.js";
import { unpackGame } from "./game.js";
import { buildKeyboard } from "./keyboard.js";
import { drawGameName, drawMenus, entries } from "./menus.js";
import { readersLanguages, say, texts, wording } from "./messages.js";
import { searchInWorker } from "./planner.js";
import { Practice } from "./practice.js";
import {
  drawPreferences,
  inPreferredMode,
  listenToPreferences,
  loadPreferences,
  preferences,
  preferModeOf,
  recallPreference,
} from "./preferences.js";
import { screen } from "./screen.js";
import { loadSettings, settings, startSettings, translatePage } from "./settings.js";
import { Solver, today } from "./solver.js";
import { adoptEarlierNames, recall, remember } from "./storage.js";
import { useTiling } from "./tiling.js";
import { drawOfflineState, keepSiteFresh, reloadIfOutdated } from "./updates.js";

const host = {
  draw: screen.draw,
  search: searchInWorker,
  preferences,
  contrast: () => settings.contrast,
  copy: (text) => navigator.clipboard.writeText(text),
  askForLetter() {
    if (hasOtherLetters()) chooseGame();
  },
  visit(path) {
    goTo({ path });
    scrollTo(0, 0);
    screen.restFocus();
  },
};
/** The place that is shown, and the one that was asked for last, whose game may still be on its way. */
let [shown, wanted] = [null, null];
let game = null;
let activities = {};
/** Whether the browser's history ends in an entry that stands for an open dialog, so that Back has one to take off. */
let hasDialogEntry = false;

/** Whether the place is now shown. */
async function show(asked) {
  const place = asked.path.length > 0 ? asked : { ...asked, entry: inPreferredMode(asked.entry) };
  wanted = place;
  if (game?.key !== place.entry.key) {
    byId("unsupported").hidden = true;
    byId("progress").hidden = false;
    const unpacked = await unpackGame(place.entry).catch(() => null);
    if (place !== wanted) return false;
    if (!unpacked) return giveUpLoading(place.entry);
    startGame(unpacked);
    return show(place); // The game may have taken over an earlier release's settings.
  }
  const isExplore = place.tab === "explore";
  const activity = isExplore ? new Explorer(game, host).open(place.path) : activities[place.tab];
  shown = { ...place, path: isExplore ? activity.path : [] };
  history.replaceState("shown", "", addressOf(shown, entries));
  remember("place", { hash: location.hash });
  document.querySelector("main").hidden = false;
  drawGameName(place.entry);
  screen.open(activity);
  if (shown.path.length < place.path.length) screen.warn(say("unknownNode"));
  return true;
}

function startGame(unpacked) {
  game = unpacked;
  useTiling(game);
  adoptEarlierNames(game);
  for (const activity of Object.values(activities)) activity.stopPlanning();
  wording.isOfSymbols = game.isOfSymbols;
  translatePage();
  loadPreferences(game);
  drawPreferences();
  activities = {
    solve: new Solver("solve", game, host).resume(),
    practice: new Practice("practice", game, host).resume(),
  };
}

/** On a site, the network may be down, or a newer version may have replaced the file. Otherwise the browser is too old. */
function giveUpLoading({ file }) {
  reloadIfOutdated();
  if (shown) {
    loadPreferences(game);
    drawPreferences();
    show(shown);
    screen.warn(say("notLoaded"));
  } else {
    setText(byId("unsupported"), say(file ? "notLoaded" : "unsupported"));
    byId("unsupported").hidden = false;
  }
  return false;
}

/** Another game or tab starts at the root of the tree. */
function goTo(changes) {
  const place = { ...shown, path: [], ...changes };
  const address = addressOf(place, entries);
  if (address !== location.hash) {
    history[hasDialogEntry ? "replaceState" : "pushState"]("shown", "", address);
    hasDialogEntry = false;
  }
  return show(place);
}

function openDialog(id) {
  if (!hasDialogEntry) history.pushState("shown", "");
  hasDialogEntry = true;
  byId(id).showModal();
}

function onDialogClosed() {
  if (hasDialogEntry && !document.querySelector("dialog[open]")) history.back();
}

function chooseGame() {
  drawMenus(shown.entry, playChosen, inPreferredMode);
  openDialog("games");
}

async function playChosen(entry) {
  preferModeOf(entry);
  if (!(await goTo({ entry })) || !hasOtherLetters()) return;
  remember("letter", { key: entry.key, day: today() });
  if (activities.solve.isOld) screen.act((solver) => solver.restart());
}

function hasOtherLetters() {
  return shown.tab === "solve" && isMotus(shown.entry) && entries.filter(isMotus).length > 1;
}

/** Each day's Motus has its own letter and length. An address that is new to the player is taken at its word. */
function askForTodaysLetter() {
  if (!hasOtherLetters() || document.querySelector("dialog[open]")) return;
  const [last, { key }] = [recall("letter"), shown.entry];
  if (last?.day === today()) return;
  remember("letter", { key, day: today() });
  if (last?.key === key || activities.solve.isOld) chooseGame();
}

/** An address that names no game stays with the game of the last visit. An empty one returns to its tab too. */
async function followAddress() {
  const last = readAddress(String(recall("place")?.hash ?? ""), entries);
  const { name, named, tab, path } = location.hash ? readAddress(location.hash, entries) : { ...last, name: null };
  const entry = named[0] ?? last.named[0] ?? defaultEntry(entries, [...readersLanguages(), settings.language]);
  // The page never writes a hard tree's name in such an address, so the player has asked for it.
  const isAskedFor = (name && named.length === 1) || recallPreference(entry, "isHard") === undefined;
  if (entry.mode === "hard" && path.length === 0 && isAskedFor) preferModeOf(entry);
  if (!(await show({ entry, tab, path }))) return;
  if (named.length > 1) chooseGame();
  else askForTodaysLetter();
  if (name && named.length === 0) screen.warn(say("unknownGame", { name }));
}

/** Back closes an open dialog, and does no more. A new address has no `state`, and is followed. */
function onHistory({ state }) {
  const leavesDialog = hasDialogEntry && state;
  hasDialogEntry = false;
  document.querySelector("dialog[open]")?.close();
  if (leavesDialog) history.replaceState(state, "", addressOf(shown, entries));
  else followAddress();
}

function onSetting() {
  if (!shown) return;
  buildKeyboard(game);
  drawGameName(shown.entry);
  drawPreferences();
  screen.warn(null);
}

function onPreference() {
  if (inPreferredMode(shown.entry) !== shown.entry) {
    show({ ...shown, path: [] });
  } else {
    for (const activity of Object.values(activities)) activity.refresh();
    screen.warn(null);
  }
}

/** Another tab of the browser may have played or changed a setting, and the day may have changed. */
function catchUp() {
  const before = JSON.stringify([settings, preferences]);
  loadSettings();
  loadPreferences(game);
  if (JSON.stringify([settings, preferences]) !== before) {
    onSetting();
    onPreference();
  }
  for (const activity of Object.values(activities)) activity.catchUp();
  if (shown.tab !== "explore") screen.draw();
  if (!document.hidden) askForTodaysLetter();
}

Object.assign(texts, JSON.parse(byId("texts").textContent));
startSettings(onSetting);
await followAddress();
keepSiteFresh(entries, () => game);
if (shown) {
  listenToControls();
  listenToPreferences(onPreference);
  addEventListener("popstate", onHistory);
  for (const type of ["storage", "focus", "visibilitychange"]) addEventListener(type, catchUp);
  byId("open-games").addEventListener("click", chooseGame);
  byId("open-settings").addEventListener("click", () => {
    drawPreferences();
    drawOfflineState(entries, game);
    openDialog("settings");
  });
  for (const dialog of document.querySelectorAll("dialog")) dialog.addEventListener("close", onDialogClosed);
  for (const tab of document.querySelectorAll("nav button")) {
    tab.addEventListener("click", () => goTo({ tab: tab.dataset.activity }).then(askForTodaysLetter));
  }
}
