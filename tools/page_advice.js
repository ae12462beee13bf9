// Plays every answer of a game with the page's own modules. tools/page_advice.py runs it, and prints its figures.
import { readFileSync } from "node:fs";
import { advise } from "../treegen/page/script/advice.js";
import { unpackGame } from "../treegen/page/script/game.js";
import { Position } from "../treegen/page/script/position.js";
import { score } from "../treegen/page/script/rules.js";
import { searchBest } from "../treegen/page/script/search.js";
import { useTiling } from "../treegen/page/script/tiling.js";

const { entry, opener, mode, withRare } = JSON.parse(readFileSync(0, "utf8"));
const game = await unpackGame(entry);
useTiling(game);
const secrets = game.answers.filter(({ weight }) => weight > 0 || withRare);
const wins = [];
const suggestions = [];

/** Play `guess` against every secret at once, so that each position is asked about only once. */
async function play(guess, rows, secrets) {
  const parts = new Map();
  for (const secret of secrets) {
    const feedback = score(guess, secret.word);
    if (secret.word === guess) wins.push({ ...secret, turns: rows.length + 1 });
    else if (parts.has(feedback)) parts.get(feedback).push(secret);
    else parts.set(feedback, [secret]);
  }
  for (const [feedback, part] of parts) {
    const played = [...rows, { guess, feedback }];
    const [start, processor] = [performance.now(), process.cpuUsage()];
    const next = await advise(new Position(game, { rows: played, mode }), searchBest);
    const { user, system } = process.cpuUsage(processor);
    const games = part.filter(({ weight }) => weight > 0).length;
    suggestions.push({ games, wall: (performance.now() - start) / 1e3, cpu: (user + system) / 1e6 });
    await play(next, played, part);
  }
}

await play(opener, [], secrets);
console.log(JSON.stringify({ wins, suggestions }));
