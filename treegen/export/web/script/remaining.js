import { byId, create, setText } from "./elements.js";
import { say, sayNumber } from "./messages.js";

const FIRST_WORDS = 40;
const MORE_WORDS = 400;

let listed = { remaining: null, count: 0 };

/** The answers that still fit, the likeliest first. Each is a button that plays it. */
export function drawRemaining({ remaining }) {
  const rare = remaining.filter(({ weight }) => weight === 0).length;
  const likely = remaining.length - rare;
  const isMixed = rare > 0 && likely > 0;
  setText(byId("count"), sayNumber(isMixed ? likely : remaining.length));
  setText(
    byId("count-label"),
    isMixed ? say("likelyLeft", likely, sayNumber(rare)) : say("wordsLeft", remaining.length),
  );
  if (remaining !== listed.remaining) {
    listed = { remaining, count: 0 };
    byId("words").replaceChildren();
    listMore(FIRST_WORDS);
  }
}

export function listMore(count = MORE_WORDS) {
  const answers = listed.remaining.slice(listed.count, listed.count + count);
  listed.count += answers.length;
  for (const { word, weight } of answers) {
    const button = create("button", { type: "button", value: word, className: weight ? "" : "rare" }, word);
    byId("words").append(create("li", {}, button));
  }
  byId("more-words").hidden = listed.count === listed.remaining.length;
}
