import { say } from "./messages.js";
import { suggest } from "./planner.js";
import { Position } from "./position.js";
import { fold } from "./rules.js";

/**
 * What solving and practising share: a position, the word being typed, and planning in the background.
 *
 * An activity touches no element. `view()` describes what to show, and `screen.draw()` is called when that changes.
 */
export class Activity {
  /** The letters typed so far, or null while no word is being typed. */
  draft = null;
  /** Why the typed word was turned down: the name of a message. */
  complaint = null;
  #planning = null;

  constructor(game, screen) {
    this.game = game;
    this.screen = screen;
    this.position = new Position(game);
  }

  get thinking() {
    return this.#planning !== null;
  }

  type(text) {
    this.draft = [...fold(text, this.game.folding)].slice(0, this.game.length).join("");
    this.complaint = null;
  }

  /** Work out the best guess, and hand it to `use` unless the player has moved on by then. */
  async plan(use) {
    this.stopPlanning();
    this.#planning = new AbortController();
    const { signal } = this.#planning;
    try {
      const guess = await suggest(this.position, signal, this.screen.showProgress);
      signal.throwIfAborted();
      this.#planning = null;
      use(guess);
      this.screen.draw();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  stopPlanning() {
    this.#planning?.abort();
    this.#planning = null;
  }

  /** The view of a row that is being typed. */
  typingView(headline, detail) {
    return {
      headline,
      detail: this.complaint ? say(this.complaint, this.game) : detail,
      turn: { kind: "typing", guess: this.draft, rejected: this.complaint !== null },
    };
  }
}
