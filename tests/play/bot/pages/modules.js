// Tiles with generated class names, which take their colours one by one. The board comes late, behind three
// dialogs, and a fourth swallows the Enter of the second guess.
import { height, length, pace, pause, play } from "./game.js";

const byId = (id) => document.getElementById(id);
const tilesOf = (turn) => [...byId("board").children[turn].querySelectorAll("[data-state]")];
const TILE = '<div><div class="Tile-module_tile__a1" data-state="empty"></div></div>';
let hasOffered = false;

byId("cookies").firstElementChild.addEventListener("click", () => byId("cookies").remove());
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.querySelector("button").addEventListener("click", () => dialog.close());
}
byId("play").addEventListener("click", async () => {
  byId("welcome").remove();
  await pause(pace);
  byId("board").innerHTML = `<div class="row">${TILE.repeat(length)}</div>`.repeat(height);
  await pause(pace);
  byId("help").show();
});

play({
  isBlocked(key, turn) {
    if (key === "Enter" && turn === 1 && !hasOffered) {
      hasOffered = true;
      setTimeout(() => byId("offer").showModal(), 20);
      return true;
    }
    return !byId("board").hasChildNodes() || document.querySelector("dialog[open]") !== null;
  },
  show(turn, letters) {
    for (const [place, tile] of tilesOf(turn).entries()) {
      tile.textContent = letters[place] ?? "";
      tile.dataset.state = letters[place] ? "tbd" : "empty";
    }
  },
  async reveal(turn, evaluations) {
    for (const [place, tile] of tilesOf(turn).entries()) {
      await pause(pace);
      tile.dataset.state = evaluations[place];
    }
    await pause(pace);
  },
});
