// Nested shadow roots. A row has all its evaluations at once, and then takes no keys until it has turned over.
import { height, length, pace, pause, play } from "./game.js";

const TILE_STYLE = "display: inline-block; width: 40px; height: 40px; margin: 2px; border: 1px solid";

function shadow(host, markup) {
  const root = host.attachShadow({ mode: "open" });
  root.innerHTML = markup;
  return root;
}

const app = shadow(
  document.querySelector("game-app"),
  `${'<game-row style="display: block"></game-row>'.repeat(height)}<game-modal></game-modal>`,
);
const rows = [...app.querySelectorAll("game-row")].map((row) => [
  ...shadow(row, `<game-tile style="${TILE_STYLE}"></game-tile>`.repeat(length)).children,
]);
const help = app.querySelector("game-modal");
shadow(
  help,
  `<div style="position: fixed; inset: 0; background: white">
    <game-tile letter="w" evaluation="correct" style="${TILE_STYLE}"></game-tile> is in the right place.
    <game-icon icon="close">Shut</game-icon>
  </div>`,
)
  .querySelector("game-icon")
  .addEventListener("click", () => help.remove());

play({
  isBlocked: () => help.isConnected,
  show(turn, letters) {
    for (const [place, tile] of rows[turn].entries()) tile.setAttribute("letter", letters[place] ?? "");
  },
  async reveal(turn, evaluations) {
    for (const [place, tile] of rows[turn].entries()) tile.setAttribute("evaluation", evaluations[place]);
    await pause(pace * length);
  },
});
