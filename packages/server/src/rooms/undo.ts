import { checkUnpaused, checkWithinReach, describeMove, ownMoves } from '@arrakis/table';
import { isSlow } from '@arrakis/table/protocol';
import { Refusal } from '../refusal.js';
import { seatOf, type Draft } from './draft.js';
import { holderOf, type Person } from './record.js';

const LIVE_VOTE_MS = 90_000;

function requireOpenPlay(draft: Draft): void {
  checkUnpaused(draft.running().match);
  // Only a seat that is being asked in private gets this far; the others' requests are held.
  if (draft.running().game.askingInPrivate)
    throw new Refusal('answer-first', 'Answer the question you are being asked first.');
}

/** Takes back one's own last action, which has told and given nobody anything. */
export async function undo(draft: Draft, person: Person): Promise<void> {
  requireOpenPlay(draft);
  const history = await draft.history();
  draft.host((sitting) => sitting.undo(seatOf(person), history));
  draft.notice(person, 'took back an action.');
}

export async function requestUndo(draft: Draft, person: Person, decisions: number): Promise<void> {
  requireOpenPlay(draft);
  const { record, now } = draft;
  const seat = seatOf(person);
  if (record.undoVote) throw new Refusal('vote-open', 'The table is already voting on going back.');
  const history = await draft.history();
  // Going back to a private decision would tell the table that there was one.
  const move = ownMoves(history, seat)
    .filter((each) => !history[each]?.act?.inPrivate)
    .at(-decisions);
  const target = move === undefined ? undefined : history[move];
  if (move === undefined || !target?.act)
    throw new Refusal('nothing-to-undo', 'You have not made that many decisions.');
  checkWithinReach(draft.running().match, move);
  // A person who is away, or whose seat a bot is playing, still has a stake in what has happened.
  const waitingFor = record.people.flatMap((other) => (other.seat && other !== person ? [other.seat] : []));
  const { turn, phase } = target.act;
  const what = describeMove(history, move);
  const lapsesAt = now + (isSlow(record.settings) ? record.settings.idleSeconds * 1000 : LIVE_VOTE_MS);
  record.undoVote = { by: seat, turn, phase, move, what, waitingFor, lapsesAt };
  await countVotes(draft);
}

export async function voteUndo(draft: Draft, person: Person, agree: boolean): Promise<void> {
  requireOpenPlay(draft);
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

export function lapseVote(draft: Draft): void {
  const { record } = draft;
  const asker = record.undoVote && holderOf(record, record.undoVote.by);
  if (asker) draft.notice(asker, 'asked to go back, but not everyone answered in time.');
  record.undoVote = null;
}

async function countVotes(draft: Draft): Promise<void> {
  const vote = draft.record.undoVote;
  if (!vote || vote.waitingFor.length > 0) return;
  const history = await draft.history();
  draft.host((sitting) => sitting.rewind(history, vote.move));
  const asker = holderOf(draft.record, vote.by);
  if (asker) draft.notice(asker, `took the game back to turn ${vote.turn}, with the table’s agreement.`);
}
