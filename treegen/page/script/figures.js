import { byId, setText } from "./elements.js";
import { say, sayNumber } from "./messages.js";
import { inCapitals } from "./spelling.js";

/** What the tree achieves. That holds only in its own mode, and for a player whose settings leave it alone. */
export function drawFigures({ position, opening, followsTheTree }) {
  const { game, mode, limit } = position;
  setText(byId("opener"), opening.map((word) => inCapitals(word, game)).join(", "));
  byId("opener").parentElement.hidden = opening.length === 0;
  setText(byId("mode"), say(`${mode}Name`));
  setText(byId("average"), sayNumber(game.average, 2));
  setText(byId("worst"), sayNumber(game.worst));
  for (const id of ["average", "worst"]) byId(id).parentElement.hidden = !followsTheTree;
  const isExplained = followsTheTree && Math.max(game.worst, game.rareWorst) > limit;
  const about = game.worst > limit ? say("overTheLimit", { limit }) : say("rareWorst", { turns: game.rareWorst });
  setText(byId("figures-about"), isExplained ? about : "");
}
