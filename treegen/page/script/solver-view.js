// What the Solve tab says and offers in each of its phases. screen.js describes a view.
import { say } from "./messages.js";
import { score } from "./rules.js";
import { lettersOf } from "./tiling.js";

export function describeSolver(solver) {
  if (solver.draft !== null) return typingView(solver);
  if (solver.whyClosed) return solver.whyClosed === "gameIsOver" ? wonView(solver) : oldView(solver);
  if (solver.state.correction) return correctingView(solver);
  const view = solver.openRow ? colouringView(solver) : waitingView(solver);
  const refusals = solver.state.refused.map((word) => ({ word: solver.shown(word), run: () => solver.readmit(word) }));
  return { ...view, refusals, remedies: solver.slips.map((slip) => remedyFor(slip, solver)) };
}

function typingView(solver) {
  return {
    headline: say("yourWord"),
    detail: say("yourWordDetail"),
    row: { kind: "typing", guess: solver.draft, turn: solver.state.correction?.turn },
    actions: [buttonsOf(solver).cancel],
  };
}

function correctingView(solver) {
  const { confirm, cancel, ownWord } = buttonsOf(solver);
  const { correction } = solver.state;
  return {
    headline: say("correcting", { turn: correction.turn + 1 }),
    detail: say("correctingDetail"),
    row: { ...correction, kind: "colouring" },
    actions: [confirm, cancel, { ...ownWord, name: "changeWord" }],
  };
}

/** A player who wins seldom comes back to say so. So this is how most visits start. */
function oldView(solver) {
  return {
    headline: say("oldGame"),
    detail: say("oldGameDetail"),
    phase: "old",
    actions: [
      { ...buttonsOf(solver).restart, primary: true },
      { name: "goOn", run: () => solver.goOn() },
    ],
  };
}

function wonView(solver) {
  const { rows, limit, remaining, isBeyondTheTree } = solver.position;
  const { undo, restart } = buttonsOf(solver);
  const { guess } = rows.at(-1);
  const word = solver.shown(guess);
  const conflict = rows.findIndex((row) => score(row.guess, guess) !== row.feedback);
  const isUnlisted = remaining.length === 0 || isBeyondTheTree;
  const warnings = [conflict >= 0 && say("conflict", { word, turn: conflict + 1 })];
  const remarks = [conflict < 0 && isUnlisted && say("unlistedWin", { word }), solver.isOld && say("oldGame")];
  return {
    headline: rows.length > limit ? say("solvedTooLate", { turn: rows.length }) : say("solved", { count: rows.length }),
    detail: say("solvedDetail", { word }),
    phase: "won",
    notes: asNotes(warnings, remarks),
    actions: [{ ...restart, primary: true }, undo],
  };
}

function colouringView(solver) {
  const { openRow, position } = solver;
  const { confirm, undo, ownWord, refuse, restart } = buttonsOf(solver);
  const word = solver.shown(openRow.guess);
  const isLost = position.guessesLeft === 0;
  const mayChange = openRow.isOwn && !solver.isPlayed;
  const others = [undo, mayChange ? { ...ownWord, name: "changeWord" } : ownWord, refuse];
  const isOver = isLost && !solver.state.begun;
  return {
    headline: isLost ? say("gameLost") : say(openRow.isOwn ? "youPlay" : "play", { word }),
    detail: isLost
      ? say("gameLostDetail", { count: position.limit, word })
      : say(openRow.isOwn ? "ownDetail" : "colourDetail"),
    row: { ...openRow, kind: "colouring" },
    notes: [...solver.sharedNotes(openRow.guess), ...notesOnTheRow(solver)],
    actions: isOver
      ? [{ ...restart, primary: true }, { ...confirm, primary: false }, ...others]
      : [confirm, ...others, restart],
  };
}

/** No row is open: the search is at work or has failed, or no word is left. */
function waitingView(solver) {
  const { rows, refused, remaining } = solver.position;
  const { confirm, undo, ownWord, refuse, restart } = buttonsOf(solver);
  if (remaining.length > 0) {
    const [headline, detail] = solver.thinking ? ["thinking", "thinkingDetail"] : ["yourWord", "searchFailed"];
    return { headline: say(headline), detail: say(detail), actions: [confirm, undo, ownWord, refuse, restart] };
  }
  const fitting = refused.filter((word) => rows.every((row) => score(row.guess, word) === row.feedback));
  const words = fitting.map((word) => solver.shown(word)).join(", ");
  return {
    headline: say(words ? "nothingLeft" : "nothingFits"),
    detail: words ? say("nothingLeftDetail", { words }) : say("nothingFitsDetail"),
    notes: words || solver.slips.length > 0 ? [] : [{ text: say("canCorrect") }],
    phase: "stuck",
    actions: [undo, ownWord, restart],
  };
}

function notesOnTheRow(solver) {
  const { position, openRow, earlier } = solver;
  const { rows, remaining, likely, guessesLeft } = position;
  const objection = openRow.isOwn && position.objectionTo(openRow.guess);
  const passesOver = !openRow.isOwn && likely.length === 1 && likely[0].word !== openRow.guess;
  const warnings = [
    objection && `${solver.explain(objection, openRow.guess)} ${say("anyway")}`,
    remaining.length === 0 && say("nothingFitsDetail"),
    noteOnReplacedWord(solver),
  ];
  const remarks = [
    position.isBeyondTheTree && say("beyondTheTree", { words: say("words", { count: remaining.length }) }),
    guessesLeft === 1 && say("lastGuess"),
    likely.length === 0 && remaining.length > 0 && !position.isBeyondTheTree && say("onlyRare"),
    passesOver && say("passesOver", { word: solver.shown(likely[0].word) }),
    position.knownColours(openRow.guess).includes("G") && say("startsGreen"),
    rows.length === 0 && earlier.at(-1)?.rows.length > 0 && say("canUndoRestart"),
  ];
  return asNotes(warnings, remarks);
}

/** No word that the player may have played leaves the board unannounced. */
function noteOnReplacedWord(solver) {
  const { openRow, state, earlier } = solver;
  const isReplaced = (row) => row && row.guess !== openRow.guess;
  if (isReplaced(state.begun)) return say("newSuggestion", { word: solver.shown(state.begun.guess) });
  const before = earlier.at(-1)?.begun;
  return openRow.isOwn && before?.isOwn && isReplaced(before) && say("replaced", { word: solver.shown(before.guess) });
}

function asNotes(warnings, remarks) {
  return [
    ...warnings.filter(Boolean).map((text) => ({ text, isWarning: true })),
    ...remarks.filter(Boolean).map((text) => ({ text })),
  ];
}

function remedyFor({ turn, place, feedback }, solver) {
  const { guess } = solver.state.rows[turn];
  return {
    label: say("slip", {
      turn: turn + 1,
      letter: solver.shown(lettersOf(guess)[place]),
      colour: say(feedback[place]),
    }),
    row: { kind: "sample", guess, feedback, marked: place },
    run: () => solver.correct(turn, { guess, feedback }),
  };
}

function buttonsOf(solver) {
  return {
    confirm: { name: "confirm", run: () => solver.submit(), disabled: !solver.openRow, primary: true },
    undo: { name: "undo", run: () => solver.undo(), disabled: solver.earlier.length === 0 },
    ownWord: { name: "ownWord", run: () => solver.newWord() },
    refuse: { name: "refuse", run: () => solver.refuse(), disabled: !solver.openRow },
    restart: { name: "restart", run: () => solver.startAnother(), disabled: solver.isEmpty },
    cancel: { name: "cancel", run: () => solver.cancel() },
  };
}
