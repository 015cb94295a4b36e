/**
 * The pending work as one seat may know it. Frames are pushed on public facts, but where the game has stopped is a
 * secret: it waits at a private question only if somebody holds something, or has made a request in private. So a run
 * of private questions that all look the same to the seat is always taken to have reached its last.
 */
import type { FactionId } from '../data/factions.js';
import { isSealed, type Question } from '../kernel/asking.js';
import { privateQuestionResumed } from '../kernel/interruptions.js';
import { Machine } from '../kernel/machine.js';
import type { Frame } from '../state/atoms.js';
import { cloneFrame, cloneState } from '../state/clone.js';

/** How far a window has got is a secret too, so the top one is set to ask this seat and the others to start again. */
function withWindowsReset({ rules }: Machine, stack: readonly Frame[], seat: FactionId): Frame[] {
  return stack.map((frame, index) => {
    const cursor = index === stack.length - 1 ? seat : null;
    return cloneFrame(rules.step(frame.step).kind === 'window' ? { ...frame, cursor } : frame);
  });
}

function sightOf(game: Machine, seat: FactionId): string {
  const { table, secrets, shared } = game.view(seat);
  return JSON.stringify([table, secrets, shared]);
}

/** A sealed decision shows, since nobody has a table action while it is open (TURN-9). */
const isUnseen = (question: Question | null): boolean =>
  question !== null && question.isPrivate && !isSealed(question.definition);

/** Rehearses the work on a copy of the world, with everybody passing in private, until the seat is told something. */
function atLastAlike(world: Machine, seat: FactionId, stack: Frame[], declarations: number): Frame[] {
  const state = cloneState(world.state);
  state.hidden.stack = stack.slice();
  state.table.declared.splice(declarations);
  const rehearsal = new Machine(state, world.rules, { stepwise: true });
  rehearsal.advance();
  rehearsal.takeEvents();
  const sight = sightOf(rehearsal, seat);
  let last = state.hidden.stack.slice();
  while (rehearsal.question && rehearsal.question.isPrivate) {
    state.hidden.stack.pop();
    rehearsal.advance();
    if (rehearsal.takeEvents().some(({ audience }) => audience === 'all' || audience.includes(seat))) break;
    const sealed = rehearsal.question && isSealed(rehearsal.question.definition);
    if (!sealed && sightOf(rehearsal, seat) === sight) last = state.hidden.stack.slice();
  }
  return last;
}

/** `sample` invents a world around a stack. It is the only thing rehearsed on, so no true secret bears on the result. */
export function publicStack(game: Machine, seat: FactionId, sample: (stack: Frame[]) => Machine): Frame[] {
  const { stack } = game.hidden;
  let world: Machine | undefined;
  const skipAhead = (frames: Frame[], declarations: number): Frame[] =>
    atLastAlike((world ??= sample(withWindowsReset(game, stack, seat))), seat, frames, declarations);

  let known: Frame[] = [];
  for (const frame of stack) {
    if (frame.step !== privateQuestionResumed.id) known.push(frame);
    else known = skipAhead(known, (frame.args as { declarations: number }).declarations);
  }
  if (isUnseen(game.question) && !game.question?.asked.includes(seat))
    known = skipAhead(known, game.table.declared.length);
  return withWindowsReset(game, known, seat);
}
