// A place is a game's `entry`, a `tab`, and in Explore the `path` of a node. The page's address names it, as in
// #game=fr-5&practice or #game=wordle&explore=BYBBB-GBBYB, so that it can be bookmarked, and so that Back works.
import { entriesNamed } from "./catalog.js";

const TABS = ["solve", "practice", "explore"];

/** Hard mode is a setting, and no part of a place. Only a node below the root belongs to one of a game's two trees. */
export function addressOf({ entry, tab, path }, entries) {
  const view = path.length > 0 ? `${tab}=${path.join("-")}` : tab;
  if (entries.length === 1) return `#${view}`;
  return `#game=${encodeURIComponent(path.length > 0 ? entry.key : entry.family)}${tab === "solve" ? "" : `&${view}`}`;
}

/** The `tab` and the `path`, the game's `name` if there is one, and the entries `named` by it. */
export function readAddress(hash, entries) {
  const address = new URLSearchParams(hash.slice(1));
  const name = address.get("game");
  const tab = TABS.find((candidate) => address.has(candidate)) ?? "solve";
  const path = tab === "explore" ? address.get(tab).toUpperCase().split("-").filter(Boolean) : [];
  return { name, named: name ? entriesNamed(name, entries) : [], tab, path };
}
