// What the browser keeps between visits. It may forbid storage, above all to a page on disk, and may hold anything.
import { groupBy } from "./rules.js";

/** What the browser would not store. It lasts as long as the page does. */
const unstored = new Map();

/** The stored value, or null. The caller must check its shape. */
export function recall(key) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(`treegen-${key}`));
  } catch {
    return null;
  }
}

/** Whether the value could be stored. */
export function remember(key, value) {
  try {
    localStorage.setItem(`treegen-${key}`, JSON.stringify(value));
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, JSON.stringify(value));
    return false;
  }
}

/** Change one part of a stored object. Its other parts may have come from another tab of the browser. */
export function rememberPart(key, name, value) {
  const stored = recall(key);
  remember(key, { ...(typeof stored === "object" && stored), [name]: value });
}

/** The name under which a game's rows and settings are kept. Every page of a host may have an own list of its own. */
export function keptAs({ family, isOwn }) {
  return isOwn ? `${family} ${globalThis.location?.pathname.replace(/(\/index)?(\.html?|\/)?$/, "")}` : family;
}

/** Take over what releases 0.2 and 0.3 kept under other names. It stays there too, for the host's other pages. */
export function adoptEarlierNames(game) {
  if (recall("preferences-motus") === null) {
    const each = keysLike(/^preferences-motus-/).map(recall);
    for (const name of ["isHard", "isFamiliar"]) {
      if (each.some((stored) => stored?.[name] === true)) rememberPart("preferences-motus", name, true);
    }
  }
  const hash = game.isOwn && earlierHashOf(game);
  for (const part of hash ? ["solve", "practice", "preferences"] : []) {
    const [key, earlier] = [`${part}-${keptAs(game)}`, recall(`${part}-${hash}`)];
    if (earlier !== null && recall(key) === null) remember(key, earlier);
  }
}

/** An own list went by a hash of its whole tree, so only the words that were played can tell which one it was. */
function earlierHashOf({ guesses }) {
  const keys = keysLike(/^(solve|practice|preferences)-[0-9a-f]{8}$/);
  const candidates = Array.from(
    groupBy(keys, (key) => key.slice(-8)),
    ([hash, parts]) => {
      const text = JSON.stringify(parts.map(recall));
      const words = Array.from(text.matchAll(/"(?:guess|secret|openers)":\[?"([^"]+)"/g), (match) => match[1]);
      return { hash, share: words.length > 0 ? words.filter((word) => guesses.has(word)).length / words.length : 0.01 };
    },
  );
  return candidates.filter(({ share }) => share > 0).sort((one, other) => other.share - one.share)[0]?.hash;
}

function keysLike(pattern) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith("treegen-"));
    return keys.map((key) => key.replace("treegen-", "")).filter((key) => pattern.test(key));
  } catch {
    return [];
  }
}
