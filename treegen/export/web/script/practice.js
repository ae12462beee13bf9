import { Activity } from "./activity.js";
import { say } from "./messages.js";
import { Position } from "./position.js";
import { score } from "./rules.js";

const SQUARES = { G: "🟩", Y: "🟨", B: "⬛" };

/** A game against the page, which picks the secret and gives hints. */
export class Practice extends Activity {
  secret = null;
  copied = false;

  restart() {
    this.stopPlanning();
    Object.assign(this, { position: new Position(this.game), secret: pickSecret(this.game.answers), copied: false });
    this.type(this.game.firstLetter);
  }

  submit() {
    const guess = this.draft;
    if (guess === null) return;
    this.complaint = this.#objectionTo(guess);
    if (this.complaint) return;
    this.stopPlanning();
    this.position = this.position.after({ guess, feedback: score(guess, this.secret) });
    const isOver = this.position.won || this.position.rows.length === this.game.tries;
    this.draft = isOver ? null : this.game.firstLetter;
  }

  choose(word) {
    if (this.draft !== null) this.type(word);
  }

  cancel() {
    this.type(this.game.firstLetter);
  }

  view() {
    const { rows, won } = this.position;
    const restart = { name: "restart", run: () => this.restart() };
    if (this.draft === null) {
      const copy = { name: this.copied ? "copied" : "copy", run: () => this.#copyGrid() };
      return {
        headline: won ? say("solved", rows.length) : say("lost", this.secret),
        detail: say("treePath", pathTo(this.secret, this.game.nodes)),
        actions: [{ ...restart, primary: true }, ...(navigator.clipboard ? [copy] : [])],
      };
    }
    const hint = { name: "hint", run: () => this.plan((guess) => this.type(guess)), disabled: this.thinking };
    const headline = this.thinking ? say("thinking") : say("guessNumber", rows.length + 1, this.game.tries);
    return { ...this.typingView(headline, say("practiceDetail", this.game)), actions: [hint, restart] };
  }

  #objectionTo(guess) {
    const { game } = this;
    if ([...guess].length < game.length) return "tooShort";
    if (!guess.startsWith(game.firstLetter)) return "wrongFirstLetter";
    if (game.knowsEveryGuess && !game.guesses.includes(guess)) return "notInList";
    return this.position.allows(guess) ? null : game.mode;
  }

  async #copyGrid() {
    const { rows, won } = this.position;
    const grid = rows.map(({ feedback }) => Array.from(feedback, (colour) => SQUARES[colour]).join(""));
    await navigator.clipboard.writeText(
      [`treegen ${won ? rows.length : "X"}/${this.game.tries}`, "", ...grid].join("\n"),
    );
    this.copied = true;
    this.screen.draw();
  }
}

/** Each answer is as likely as its weight, so a rare word is never picked. */
function pickSecret(answers) {
  let ticket = Math.random() * answers.reduce((sum, { weight }) => sum + weight, 0);
  return answers.find(({ weight }) => {
    ticket -= weight;
    return ticket < 0;
  }).word;
}

function pathTo(answer, nodes) {
  const path = [];
  for (let node = nodes[0]; node; node = nodes[node.children[score(node.guess, answer)]]) path.push(node.guess);
  return path;
}
