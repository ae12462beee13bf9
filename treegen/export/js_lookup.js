// A decision tree from `treegen export --format js`.
//
//     import { root } from "./tree.mjs";
//     root.guess;                      // "salet"
//     const node = root.step("BYBBB"); // G green, Y yellow, B grey
//
// The code is under the MIT licence. Copyright (c) 2026 The treegen developers.
// CREDIT

/** The feedback is not one G, Y or B for each letter. */
export class InvalidFeedback extends Error {
  name = "InvalidFeedback";
}

/** No answer of the tree gives this feedback: a colour is mistyped, or the secret is outside its list. */
export class NoAnswerFits extends Error {
  name = "NoAnswerFits";
}

/** The feedback was all green, so there is no next guess. */
export class GameOver extends Error {
  name = "GameOver";
}

/** One turn. `weight` is that of `guess` as an answer, or null if it cannot win here. */
class TreeNode {
  constructor(tiles, remaining, weight) {
    this.tiles = [...tiles]; // Each gets one colour, but may hold more letters, as the Welsh ch.
    this.guess = this.tiles.join("");
    this.remaining = remaining;
    this.weight = weight;
    this.children = {};
  }

  /** The next turn, after this node's guess was coloured `feedback`. */
  step(feedback) {
    const colours = String(feedback).toUpperCase();
    const length = this.tiles.length;
    if (colours.length !== length || !/^[GYB]+$/.test(colours)) {
      throw new InvalidFeedback(`'${feedback}' is not ${length} letters out of G, Y and B`);
    }
    if (/^G+$/.test(colours)) throw new GameOver(`${this.guess} won the game`);
    const child = this.children[colours];
    if (!child) throw new NoAnswerFits(`no answer in this tree's list gives ${colours} for ${this.guess}`);
    return child;
  }
}

/** The root, from rows of a guess's tiles, the answers that remain, a weight, and the index of each child's row. */
// biome-ignore lint/correctness/noUnusedVariables: The export adds the call, with the tree's rows.
function link(rows) {
  const nodes = rows.map(([tiles, remaining, weight]) => new TreeNode(tiles, remaining, weight));
  rows.forEach(([, , , children = {}], index) => {
    for (const [feedback, child] of Object.entries(children)) nodes[index].children[feedback] = nodes[child];
  });
  return nodes[0];
}
