import { Activity } from "./activity.js";
import { say } from "./messages.js";
import { Position } from "./position.js";
import { likeliestSlips } from "./slips.js";

const NEXT_COLOUR = { B: "Y", Y: "G", G: "B" };

/** Help with a game that is played elsewhere: suggest a word, and take the colours that it got. */
export class Solver extends Activity {
  guess = null;
  colours = [];
  /** The tile that the next typed colour goes to. */
  cursor = 0;
  isOwnWord = false;

  restart() {
    this.#moveTo(new Position(this.game));
  }

  submit() {
    const { guess, isOwnWord } = this;
    if (this.draft === null) {
      if (guess) this.#play({ guess, feedback: this.colours.join(""), isOwnWord });
    } else if ([...this.draft].length < this.game.length) {
      this.complaint = "tooShort";
    } else {
      this.choose(this.draft);
    }
  }

  /** The player's own word. It need not be in the guess list: their game has the last word on that. */
  choose(word) {
    if (this.position.won) return;
    this.stopPlanning();
    this.#offer(word);
    this.draft = null;
    this.isOwnWord = true;
  }

  cycle(place) {
    this.colours[place] = NEXT_COLOUR[this.colours[place]];
  }

  /** Colour the tiles from the cursor on. */
  paint(colours) {
    for (const colour of colours) {
      if (this.cursor < this.game.length) this.colours[this.cursor++] = colour;
    }
  }

  erase() {
    this.cursor = Math.max(0, this.cursor - 1);
    this.colours[this.cursor] = "B";
  }

  cancel() {
    this.draft = null;
  }

  view() {
    const { position } = this;
    const undo = { name: "undo", run: () => this.#undo(), disabled: !position.previous && !this.isOwnWord };
    const restart = { name: "restart", run: () => this.restart(), disabled: undo.disabled };
    if (position.won) {
      const detail = say("solvedDetail", position.rows.at(-1).guess);
      return { headline: say("solved", position.rows.length), detail, actions: [{ ...restart, primary: true }, undo] };
    }
    if (position.remaining.length === 0) {
      const remedies = this.#remedies();
      return { headline: say("nothingFits"), detail: say("nothingFitsDetail"), remedies, actions: [undo, restart] };
    }
    if (this.draft !== null) {
      const cancel = { name: "cancel", run: () => this.cancel() };
      return { ...this.typingView(say("yourWord"), say("yourWordDetail")), actions: [cancel] };
    }
    const actions = [
      { name: "confirm", run: () => this.submit(), disabled: !this.guess, primary: true },
      undo,
      { name: "ownWord", run: () => this.type(this.game.firstLetter) },
      { name: "refuse", run: () => this.#play({ refused: this.guess }), disabled: !this.guess },
      restart,
    ];
    if (!this.guess) return { headline: say("thinking"), detail: say("thinkingDetail"), legend: true, actions };
    return {
      headline: say(this.isOwnWord ? "youPlay" : "play", this.guess),
      detail: say("colourDetail"),
      turn: { kind: "colouring", guess: this.guess, feedback: this.colours },
      legend: true,
      actions,
    };
  }

  #play(move) {
    this.#moveTo(this.position.after(move));
  }

  #moveTo(position) {
    this.stopPlanning();
    Object.assign(this, { position, guess: null, draft: null, isOwnWord: false });
    if (!position.won && position.remaining.length > 0) this.plan((guess) => this.#offer(guess));
  }

  #offer(guess) {
    Object.assign(this, { guess, colours: this.position.knownColours(guess), cursor: 0 });
  }

  /** Drop the player's own word, or else the last move. A row comes back with its colours, ready to be corrected. */
  #undo() {
    const { previous, moves } = this.position;
    const last = moves.at(-1);
    if (this.isOwnWord) {
      this.#moveTo(this.position);
    } else if (last.guess) {
      this.#moveTo(previous);
      this.choose(last.guess);
      Object.assign(this, { colours: [...last.feedback], isOwnWord: last.isOwnWord });
    } else {
      this.#moveTo(previous);
    }
  }

  #remedies() {
    const { position } = this;
    const remedies = likeliestSlips(position).map((slip) => ({
      label: say("slip", slip),
      row: { kind: "sample", guess: slip.row.guess, feedback: slip.feedback, marked: slip.place },
      run: () => this.#moveTo(position.amended(slip.row, slip.feedback)),
    }));
    const wider = position.after({ widen: true });
    if (wider.remaining.length === 0) return remedies;
    return [...remedies, { label: say("widen", wider.remaining.length), run: () => this.#moveTo(wider) }];
  }
}
