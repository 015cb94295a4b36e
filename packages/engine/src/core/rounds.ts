/** Steps in which each faction has one go. Who is left stands on the table, so that a power can reorder them. */
import { z } from 'zod';
import type { FactionId } from '../data/factions.js';
import { must } from '../data/ids.js';
import { defineModule, query, type Play, type Step } from '../kernel/index.js';
import { frame, shape, type Frame } from '../state/atoms.js';
import type { Table } from '../state/table.js';
import { beforeGo } from './hooks/turn.js';

export const roundsRules = defineModule('rounds');

/** `go` is a frame for some seat, to be copied for each. */
const round = shape({ name: z.string(), go: frame });
type Round = z.infer<typeof round>;

const goOf = (seat: FactionId, { step, args }: Frame): Frame => ({
  step,
  args: Object.assign({}, args, { seat }),
  cursor: null,
});

const begin = roundsRules.step('begin', round, (game, args) => {
  game.table.rounds.push({ name: args.name, waiting: [...game.table.order] });
  game.next(beforeGo({ round: args.name }), nextGo(args));
});

const nextGo: Step<Round> = roundsRules.step('next', round, (game, args) => {
  const seat = must(game.table.rounds.at(-1), 'a round').waiting.shift();
  if (seat) game.next(goOf(seat, args.go), beforeGo({ round: args.name }), nextGo(args));
  else game.table.rounds.pop();
});

/** A frame that gives every faction its go, in storm order. */
export function inStormOrder({ table }: Play, name: string, go: (seat: FactionId) => Frame): Frame {
  return begin({ name, go: go(must(table.order[0], 'a first player')) });
}

/** Whether a card has fixed this faction's place in a round, so that no power may pass it (RCARD-11). */
export const placeIsFixed = query<boolean, { round: string; seat: FactionId }>('place-is-fixed').inOrder('RCARD-11');

/**
 * Who has yet to go in a round, such as `shipment`, in order; empty if it is not under way. It is the table's own list.
 */
export function waitingIn(table: Table, name: string): FactionId[] {
  return table.rounds.findLast((each) => each.name === name)?.waiting ?? [];
}

roundsRules.invariant(({ table, hidden }, report) => {
  const running = hidden.stack.filter(({ step }) => step === nextGo.id).map(({ args }) => (args as Round).name);
  if (running.join() !== table.rounds.map(({ name }) => name).join())
    report('table.rounds', 'differs from the pending work');
  table.rounds.forEach(({ waiting }, index) => {
    if (waiting.length > 2 * table.order.length) report(`table.rounds.${index}.waiting`, 'is longer than any round');
  });
});
