// Play from a JavaScript module: print a guess, read its colours, and so on until they are all green.
//
//     treegen export wordle -o tree.mjs
//     cp examples/play.mjs . && node play.mjs
import { createInterface } from "node:readline";
// biome-ignore lint/correctness/noUnresolvedImports: The export writes it.
import { GameOver, root } from "./tree.mjs";

const lines = createInterface({ input: process.stdin });
let node = root;
console.log(node.guess);
for await (const line of lines) {
  try {
    node = node.step(line.trim());
  } catch (error) {
    if (error instanceof GameOver) break;
    console.error(error.message);
  }
  console.log(node.guess);
}
process.stdin.destroy();
