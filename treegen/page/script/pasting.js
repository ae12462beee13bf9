// What a text that is pasted into the Solve tab stands for.
import { wordIn } from "./spelling.js";
import { isAmbiguousRow, parseFeedback } from "./tiles.js";

/** The heading of a shared game has its score, such as 3/6. */
const HEADING = /[\dX]\/\d/;

/** `{turns}`, each a `guess`, a `feedback` or both, or else `{fault}`, the name of a message. */
export function readPasted(text, game) {
  const whole = readTurn(text, game);
  if (whole) return { turns: [whole] };
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const turns = lines.map((line) => readTurn(line, game)).filter((turn, index) => turn || !HEADING.test(lines[index]));
  const isGame = turns.every((turn, index) => turn?.guess && (turn.feedback || index === turns.length - 1));
  if (isGame && turns[0]?.feedback) return { turns };
  if (turns.filter((turn) => turn && !turn.guess).length > 1) return { fault: "pastedGrid" };
  return { fault: isAmbiguousRow(text, game.length) ? "pastedAmbiguous" : "pastedOther" };
}

function readTurn(text, game) {
  const coloursIn = (part) => parseFeedback(part, game.length);
  const [guess, feedback] = [wordIn(text, game), coloursIn(text)];
  if (feedback) return game.guesses.has(guess) ? { guess } : { feedback };
  // Such as "adieu 00100", "adieu=BBYBB" or "adieu00100".
  const [, word = "", colours = ""] = /^\s*(\S+)[\s=]+(\S.*)/s.exec(text) ?? /^\s*(\p{L}+)(.+)/su.exec(text) ?? [];
  if (wordIn(word, game) && coloursIn(colours)) return { guess: wordIn(word, game), feedback: coloursIn(colours) };
  return guess ? { guess } : null;
}
