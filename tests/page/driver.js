// Runs the page's modules that need no browser, for the `js` fixture. Each line of input is a call; each of output, its result.
import { createInterface } from "node:readline";

const NAMES =
  "advice catalog explorer game messages position practice rules scorer search solver spelling storage tiles tiling".split(
    " ",
  );
const modules = await Promise.all(NAMES.map((name) => import(`../../treegen/page/script/${name}.js`)));
const page = Object.assign({}, ...modules);

const stored = new Map();
const localStorage = { getItem: (key) => stored.get(key) ?? null, setItem: (key, value) => stored.set(key, value) };
Object.defineProperty(globalThis, "localStorage", { value: localStorage });

/** One activity, as a player who waits for each search meets it. */
const tab = {
  async open(entry, name, { contrast = "usual", kept, ...preferences } = {}) {
    stored.clear();
    if (kept !== undefined) stored.set(`treegen-${name}-${page.keptAs(entry)}`, kept);
    tab.game = await page.unpackGame(entry);
    page.useTiling(tab.game);
    tab.host = {
      draw() {},
      askForLetter() {},
      search: async (question) => page.searchBest(question),
      preferences: { isHard: false, openers: [], isFamiliar: false, ...preferences },
      contrast: () => contrast,
      copy: () => Promise.reject(new Error("refused")),
    };
    return tab.reload(name);
  },

  prefer(preferences) {
    Object.assign(tab.host.preferences, preferences);
    return tab.call(["refresh"]);
  },

  reload(name = tab.activity.name) {
    tab.activity = new (name === "solve" ? page.Solver : page.Practice)(name, tab.game, tab.host).resume();
    return tab.view();
  },

  /** Make the calls, each a method's name and its arguments, with no wait between them. */
  call(...calls) {
    tab.activity.complaint = null;
    for (const [method, ...details] of calls) {
      if (method === "press" || method === "key") tab[method](...details);
      else tab.activity[method](...details);
    }
    return tab.view();
  },

  /** What controls.js makes of a letter, a digit or Enter in the Solve tab. */
  key(key) {
    const solver = tab.activity;
    if (key === "\n") return solver.submit();
    if (solver.isColourKey(key)) return solver.paint(key);
    if (solver.draft === null) solver.beginWord();
    if (solver.draft !== null) solver.type(solver.draft + key);
  },

  press(wanted) {
    const { actions, remedies = [], refusals = [] } = tab.activity.view();
    const buttons = [...actions, ...remedies, ...refusals];
    buttons.find(({ name, label, word, disabled }) => !disabled && (name ?? label ?? word) === wanted).run();
  },

  async view() {
    await new Promise(setImmediate);
    const { complaint, position, advice, opening } = tab.activity;
    const view = tab.activity.view();
    const words = position.remaining.map(({ word }) => word);
    const facts = {
      rows: position.rows,
      left: words.length,
      words: words.slice(0, 40),
      chance: advice?.chance,
      opening,
    };
    return { ...view, detail: complaint ?? view.detail, ...facts };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { source, details } = JSON.parse(line);
  try {
    console.log(
      JSON.stringify({ result: await new Function("page", "tab", `return ${source}`)(page, tab)(...details) }),
    );
  } catch (error) {
    console.log(JSON.stringify({ error: error.stack }));
  }
}
