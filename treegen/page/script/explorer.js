import { isOffensive } from "./game.js";
import { say, sayLength } from "./messages.js";
import { Position, pathTo } from "./position.js";
import { fitting, isFeedback, isWin, score, weightOf } from "./rules.js";
import { inCapitals, wordIn } from "./spelling.js";

/**
 * A walk through the tree. A node is named by its path: the feedbacks that lead to it from the root.
 * A path that ends in a win shows that node's guess as found.
 *
 * Like an activity, it touches no element. Its `host` has `visit(path)`, which puts the node in the address and opens it.
 */
export class Explorer {
  name = "explore";
  draft = null;
  complaint = null;
  /** The tree is shown as it is, whatever the player has set. */
  followsTheTree = true;

  constructor(game, host) {
    Object.assign(this, { game, host, opening: [masked(game.opener, game)] });
  }

  /** Follow `path` for as long as the tree does. */
  open(path) {
    const rows = [];
    let [node, words] = [this.game.root, this.game.answers];
    this.win = null;
    for (const feedback of path) {
      const row = { guess: node.guess, feedback };
      words = isFeedback(feedback, this.game.length) ? fitting(words, row) : [];
      if (words.length > 0 && isWin(feedback)) this.win = row;
      if (words.length === 0 || this.win) break;
      rows.push(row);
      node = childOf(node, feedback, words);
    }
    this.node = node;
    this.trail = rows;
    this.position = new Position(this.game, { rows: this.win ? [...rows, this.win] : rows });
    this.branches = branchesOf(node, this.position);
    return this;
  }

  get path() {
    return this.position.rows.map(({ feedback }) => feedback);
  }

  /** Go to the node where a word wins. */
  choose(text) {
    const { game } = this;
    const answer = wordIn(text, game);
    if (!answer) {
      this.complaint = say("tooShort", { letters: sayLength(game) });
    } else if (!game.answers.some(({ word }) => word === answer)) {
      this.complaint = say("unlistedWin", { word: inCapitals(answer, game) });
    } else {
      this.host.visit(pathTo(answer, game.root).map((guess) => score(guess, answer)));
    }
  }

  /** Nothing is kept, so no other tab of the browser can have changed it. */
  catchUp() {
    return false;
  }

  /** The `trail` of rows that lead here and, unless the guess is sure to win, its `figures` and its `branches`. */
  view() {
    const { game, node, branches, path } = this;
    const { targets } = this.position;
    const guess = masked(node.guess, game);
    const [word, turn] = [inCapitals(guess, game), this.trail.length + 1];
    const trail = this.trail.map((row, index) => ({
      ...row,
      guess: masked(row.guess, game),
      path: path.slice(0, index),
    }));
    if (branches.every(({ feedback }) => isWin(feedback))) {
      const row = { guess, feedback: branches[0].feedback };
      return {
        headline: say("nodeTitle", { turn, word }),
        detail: say("solvedDetail", { word }),
        trail,
        row,
        branches: [],
      };
    }
    const needed = targets.map(({ word, weight }) => ({ weight, guesses: pathTo(word, node).length }));
    const shares = branches.map(({ share }) => share).filter(Boolean);
    const figures = {
      bits: shares.reduce((sum, share) => sum + share * Math.log2(1 / share), 0),
      expected: needed.reduce((sum, { weight, guesses }) => sum + weight * guesses, 0) / weightOf(targets),
      feedbacks: branches.length,
    };
    const row = { guess };
    return {
      headline: say("nodeTitle", { turn, word }),
      detail: say(turn === 1 ? "rootDetail" : "nodeDetail"),
      trail,
      row,
      figures,
      branches,
    };
  }
}

/** A tree that is not for play may probe with an offensive word. */
function masked(guess, game) {
  return isOffensive(guess, game) ? "•".repeat(game.length) : guess;
}

/** The page's tree leaves out the nodes where one word is left and is played. */
function childOf(node, feedback, words) {
  return node.children[feedback] ?? { guess: words[0].word, children: {} };
}

/**
 * One for each feedback of the node's guess, the largest first.
 *
 * Its `size` counts the likely words, or all if the node has none. `rare` counts the others, and `share` is its odds.
 * It has the `path` that it opens and, unless it is the win, the `next` guess.
 */
function branchesOf(node, { game, rows, remaining, likely, targets }) {
  const groups = new Map();
  remaining.forEach((answer, index) => {
    const feedback = score(node.guess, answer.word);
    if (!groups.has(feedback)) groups.set(feedback, { words: [], weighed: [], size: 0 });
    const group = groups.get(feedback);
    group.words.push(answer);
    // The targets come first among the remaining words, and the likely ones first among those.
    if (index < targets.length) group.weighed.push(targets[index]);
    if (index < likely.length || likely.length === 0) group.size++;
  });
  const whole = weightOf(targets);
  const branches = Array.from(groups, ([feedback, { words, weighed, size }]) => ({
    feedback,
    size,
    rare: words.length - size,
    share: weightOf(weighed) / whole,
    path: [...rows.map((row) => row.feedback), feedback],
    next: isWin(feedback) ? null : masked(childOf(node, feedback, words).guess, game),
  }));
  return branches.sort((one, other) => other.size - one.size || other.rare - one.rare);
}
