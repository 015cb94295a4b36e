/** What every seat saw of a game, kept so that its replay outlives the rules. The format is in docs/replays.md. */
export { playAgain } from './from-replay.js';
export { filledIn, fillIn, replayOf } from './history.js';
export { packRecording, packText, unpackText, type ToldEvent } from './packing.js';
export { viewIn, type Eyes, type Picture, type Standing } from './picture.js';
export { Recording } from './recording.js';
