// The rules behind both mock pages. The address sets the game:
//   secret   the answer            refuse   words that are not in the list, with commas between them
//   pace     milliseconds a tile takes to turn over
//   think    milliseconds between Enter and the first sign of life
//   rows     the board's height    deaf     the first Enter is lost
const settings = new URLSearchParams(location.search);
const secret = [...settings.get("secret")];
const refused = (settings.get("refuse") ?? "").split(",");

export const length = secret.length;
export const height = Number(settings.get("rows") ?? 6);
export const pace = Number(settings.get("pace") ?? 20);

export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Take keys while `page.isBlocked()` is false and no row is turning over. */
export function play(page) {
  let turn = 0;
  let letters = [];
  let isLocked = false;
  let isDeaf = settings.has("deaf");

  async function submit() {
    isLocked = true;
    await pause(Number(settings.get("think") ?? 0));
    const word = letters.join("");
    if (refused.includes(word)) {
      isLocked = false;
      return;
    }
    await page.reveal(turn, evaluate(letters));
    letters = [];
    turn++;
    isLocked = word === secret.join("") || turn === height;
  }

  addEventListener("keydown", ({ key }) => {
    if (isLocked || page.isBlocked(key, turn)) return;
    if (key === "Backspace") letters.pop();
    if (/^\p{L}$/u.test(key) && letters.length < length) letters.push(key);
    page.show(turn, letters);
    if (key !== "Enter") return;
    if (letters.length === length && !isDeaf) submit();
    isDeaf = false;
  });
}

function evaluate(letters) {
  const unmatched = secret.filter((letter, place) => letter !== letters[place]);
  return letters.map((letter, place) => {
    if (letter === secret[place]) return "correct";
    if (!unmatched.includes(letter)) return "absent";
    unmatched.splice(unmatched.indexOf(letter), 1);
    return "present";
  });
}
