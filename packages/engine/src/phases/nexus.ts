/** ALLY-2 to ALLY-6. */
import { endAlliance, formAlliance, mayAlly } from '../core/alliances.js';
import { nexusBegan, nexusHeld } from '../core/hooks/storm.js';
import { inStormOrder } from '../core/rounds.js';
import type { FactionId } from '../data/factions.js';
import { factionName } from '../data/names.js';
import { defineModule, type Play, type Step, type TableView } from '../kernel/index.js';
import { count, noArgs, oneSeat, seated, shape } from '../state/atoms.js';
import { allyOf } from '../state/table.js';

export const nexusRules = defineModule('nexus');

const MOST_ROUNDS = 3;

/** Has joined a new alliance in this Nexus (ALLY-6). */
const joined = nexusRules.lasting('joined-alliance');
/** Somebody has done more than pass in this round. */
const roundWasLively = nexusRules.lasting('nexus-lively');

function openTo(reader: TableView, seat: FactionId): FactionId[] {
  return reader.table.order.filter((other) => !joined.holds(reader, other) && mayAlly(reader, seat, other));
}

const go = nexusRules.decision('go', oneSeat, {
  title: 'Nexus: change your alliance?',
  who: (game, { seat }) =>
    !joined.holds(game, seat) && (allyOf(game.table, seat) || openTo(game, seat).length > 0) ? seat : null,
  pass: 'Pass',
});

function enliven(game: Play): void {
  if (!roundWasLively.holds(game)) roundWasLively.begin(game, 'phase');
}

nexusRules
  .action(go, 'break-alliance', 'Break your alliance')
  .when(({ table, seat }) => allyOf(table, seat) !== null)
  .repeatable()
  .does((game, seat) => {
    enliven(game);
    game.next(endAlliance({ seat }));
  });

const offered = nexusRules.event<{ seat: FactionId; to: FactionId }>(
  'alliance-offered',
  'ALLY-5',
  ({ seat, to }) => `${factionName(seat)} offered ${factionName(to)} an alliance.`,
);
const declined = nexusRules.event<{ seat: FactionId }>(
  'alliance-declined',
  'ALLY-5',
  ({ seat }) => `${factionName(seat)} declined the alliance.`,
);

const answer = nexusRules.decision('answer', shape({ seat: seated, from: seated }), {
  title: (_, { from }) => `Ally with ${factionName(from)}?`,
  who: (_, { seat }) => seat,
});

nexusRules
  .action(go, 'offer-alliance', 'Offer an alliance')
  .when(({ table, seat }) => allyOf(table, seat) === null)
  .one('to', { of: 'faction', options: (view) => openTo(view, view.seat) })
  .does((game, seat, { to }) => {
    enliven(game);
    offered(game, { seat, to });
    game.next(answer({ seat: to, from: seat }));
  });

nexusRules.action(answer, 'accept-alliance', 'Accept').does((game, seat, _, { from }) => {
  for (const each of [from, seat]) joined.begin(game, 'phase', each);
  game.next(formAlliance({ seats: [from, seat] }));
});

nexusRules.action(answer, 'pass', 'Decline').does((game, seat) => declined(game, { seat }));

const round: Step<{ number: number }> = nexusRules.step('round', shape({ number: count }), (game, { number }) => {
  const goesOn = number === 1 || (number <= MOST_ROUNDS && roundWasLively.holds(game));
  roundWasLively.end(game);
  if (goesOn)
    game.next(
      inStormOrder(game, 'nexus', (seat) => go({ seat })),
      round({ number: number + 1 }),
    );
  else joined.end(game);
});

const began = nexusRules.event<object>('nexus-began', 'ALLY-3', () => 'A Nexus began.');

export const holdNexus = nexusRules.step('hold', noArgs, (game) => {
  began(game, {});
  game.next(nexusBegan({}), round({ number: 1 }), nexusHeld({}));
});
