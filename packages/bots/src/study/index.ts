/** What this project's commands and page need for reviews and puzzles, beyond the public API. */
export { drillsFrom, solves } from './drills/drills.js';
export { ledgerOf, MEASURES, type LedgerEntry, type Measure } from './ledger.js';
export { formatPuzzles, parsePuzzles } from './puzzles/file.js';
export { checkAnswer, describeTask, minePuzzles, problemOf } from './puzzles/find.js';
export { interlude, isAnswered } from './puzzles/go.js';
export { GOALS, type Goal, type Problem, type Puzzle, type Verdict } from './puzzles/puzzle.js';
export { judgeDecision } from './review/judge.js';
export { LUCK_KINDS } from './review/luck.js';
export { decisionsOf, type Decision } from './review/review.js';
export { Trial, type Line } from './trial.js';
export { gameAfter, Unplayable } from './walk.js';
export { describeLine } from './words.js';
