import { Game, RULES_VERSION } from '@arrakis/engine';
import { Refusal } from '../refusal.js';
import { seatOf, type Draft } from './draft.js';
import { play, settle } from './match.js';
import { holderOf, seatsOfPeople, type Move, type Person } from './record.js';
import { parseGame } from './snapshot.js';

const VOTE_MS = 90_000;

function requireUndoable(draft: Draft): void {
  const { game, match } = draft.running();
  // Only a seat that is being asked in private gets this far; the others' requests are held.
  if (game.askingInPrivate) throw new Refusal('answer-first', 'Answer the question you are being asked first.');
  if (match.rulesVersion !== RULES_VERSION) {
    throw new Refusal('rules-changed', 'This game began under an earlier version of the rules, so it cannot go back.');
  }
}

/** Takes back one's own last action, which has revealed nothing. */
export async function undo(draft: Draft, person: Person): Promise<void> {
  requireUndoable(draft);
  const { match } = draft.running();
  const { undoable } = match.open;
  if (!undoable || undoable.seat !== seatOf(person)) {
    throw new Refusal('cannot-undo', 'Something has been revealed, drawn or answered since. Ask the table to go back.');
  }
  // All that can have followed is table actions that this seat knows nothing of. They stand, if they still can.
  for (const { act } of await rewind(draft, undoable.move)) {
    if (!act || act.seat === undoable.seat) continue;
    const stillLegal = draft.running().game.clone().apply(act.seat, act.action).ok;
    if (stillLegal) play(draft, act.seat, act.action, act.by);
  }
  draft.notice(person, 'took back an action.');
}

export async function requestUndo(draft: Draft, person: Person, decisions: number): Promise<void> {
  requireUndoable(draft);
  const { record, now } = draft;
  const seat = seatOf(person);
  if (record.undoVote) throw new Refusal('vote-open', 'The table is already voting on going back.');
  // Going back to a private decision would tell the table that there was one.
  const target = (await draft.history())
    .flatMap(({ act }, move) => (act?.seat === seat && act.by === 'person' && !act.inPrivate ? [{ ...act, move }] : []))
    .at(-decisions);
  if (!target) throw new Refusal('nothing-to-undo', 'You have not made that many decisions.');
  const { turn, phase, move } = target;
  const waitingFor = seatsOfPeople(record).filter((other) => other !== seat);
  record.undoVote = { by: seat, turn, phase, move, waitingFor, lapsesAt: now + VOTE_MS };
  await countVotes(draft);
}

export async function voteUndo(draft: Draft, person: Person, agree: boolean): Promise<void> {
  requireUndoable(draft);
  const { record } = draft;
  const seat = seatOf(person);
  if (!record.undoVote) throw new Refusal('no-vote', 'Nobody is asking to go back.');
  if (agree) {
    record.undoVote.waitingFor = record.undoVote.waitingFor.filter((other) => other !== seat);
    return countVotes(draft);
  }
  draft.notice(person, seat === record.undoVote.by ? 'no longer asks to go back.' : 'declined to go back.');
  record.undoVote = null;
}

/** Goes back once every person still playing has agreed. */
export async function countVotes(draft: Draft): Promise<void> {
  const { record } = draft;
  const vote = record.undoVote;
  if (!vote) return;
  vote.waitingFor = vote.waitingFor.filter((seat) => seatsOfPeople(record).includes(seat));
  if (vote.waitingFor.length > 0) return;
  await rewind(draft, vote.move);
  const asker = holderOf(record, vote.by);
  if (asker) draft.notice(asker, `took the game back to turn ${vote.turn}, with the table’s agreement.`);
}

/** Plays the game again from its seed, keeping the first `length` moves. Returns the others. */
async function rewind(draft: Draft, length: number): Promise<Move[]> {
  const history = await draft.history();
  const { game: current, match } = draft.running();
  const game = parseGame(match.start) ?? Game.create(current.state.table.config, match.seed);
  game.takeEvents();
  for (const { act } of history.slice(0, length)) {
    if (act && !game.apply(act.seat, act.action).ok) throw new Error('The stored moves do not replay');
  }
  draft.game = game;
  draft.dropMovesFrom = length;
  draft.record.undoVote = null;
  match.moves = length;
  match.epoch++;
  for (const asking of Object.values(match.prompts)) asking.key = null;
  match.answered = true;
  settle(draft);
  return history.slice(length);
}
