/** BLOW-1 to BLOW-10. Worms themselves are in core/worms.ts. */
import {
  beforeNexus,
  beforeSpiceBlows,
  blowAmount,
  blowStart,
  otherSpiceCard,
  spiceBlown,
  wormRide,
} from '../core/hooks/storm.js';
import { phaseEnd } from '../core/hooks/turn.js';
import { forgetPeeks } from '../core/peeks.js';
import { keptUntil } from '../core/pending.js';
import { inStorm } from '../core/presence.js';
import { blowOf, callWorm, pileOf, refillSpiceDeck } from '../core/worms.js';
import { territoryOf, type LocationId } from '../data/board.js';
import { must } from '../data/ids.js';
import { locationName } from '../data/names.js';
import { spiceCardInfo, type SpiceCardId } from '../data/spice-cards.js';
import { defineModule, shuffleWith, type Step } from '../kernel/index.js';
import { count, noArgs, shape, spiceCardId } from '../state/atoms.js';
import { placeSpice } from '../state/spice.js';
import { holdNexus } from './nexus.js';

export const blowRules = defineModule('blow');

const revealed = blowRules.event<{ card: SpiceCardId; ignored: boolean }>(
  'spice-card-revealed',
  ({ ignored }) => (ignored ? 'BLOW-3' : 'BLOW-1'),
  ({ card, ignored }) =>
    `The spice card was ${spiceCardInfo(card).name}${ignored ? ', which is set aside on turn 1' : ''}.`,
);

const blown = blowRules.event<{ location: LocationId; amount: number }>(
  'spice-blown',
  'BLOW-2',
  ({ location, amount }) =>
    amount > 0
      ? `${amount} spice blew in ${locationName(location)}.`
      : `The storm kept the spice from blowing in ${locationName(location)}.`,
);

const placeBlow = blowRules.step('place-spice', shape({ card: spiceCardId }), (game, { card }) => {
  const { table } = game;
  const { location, amount: printed } = must(spiceCardInfo(card).blow, 'a territory card');
  const amount = inStorm(table, location) ? 0 : blowAmount(game, printed, null);
  pileOf(table).lastTerritory = territoryOf(location);
  blowOf(table).placed = amount > 0 ? { location, amount } : null;
  placeSpice(table, location, amount);
  blown(game, { location, amount });
});

const reveal: Step<Record<string, never>> = blowRules.step('reveal', noArgs, (game) => {
  const { table, hidden } = game;
  refillSpiceDeck(game);
  const card = must(hidden.spice.pop(), 'a spice card');
  const { kind } = spiceCardInfo(card);
  const ignored = table.turn === 1 && kind !== 'territory';
  forgetPeeks(game, 'spice');
  revealed(game, { card, ignored });
  (ignored ? table.spiceAside : pileOf(table).cards).push(card);
  if (kind === 'territory') return game.next(beforeSpiceBlows({ card }), placeBlow({ card }), spiceBlown({ card }));
  if (!ignored) game.next(kind === 'worm' ? callWorm({ card }) : otherSpiceCard({ card }));
  game.next(reveal({}));
});

/** BLOW-6. */
const afterWorms = blowRules.step('after-worms', noArgs, (game) => {
  const { nexus, worms } = blowOf(game.table);
  if (nexus) game.next(holdNexus({}));
  game.next(...worms.map((_, worm) => wormRide({ worm })));
});

const endBlow = blowRules.step('end', noArgs, ({ table }) => {
  table.blow = null;
});
keptUntil(blowRules, 'blow', endBlow);

const startBlow = blowRules.step('start', shape({ pile: count.max(1) }), (game, { pile }) => {
  game.table.blow = { pile, worms: [], nexus: false, placed: null };
  game.next(blowStart({}), reveal({}), beforeNexus({}), afterWorms({}), endBlow({}));
});

export const runBlows = blowRules.step('run', noArgs, (game) =>
  game.next(...game.table.spiceDiscards.map((_, pile) => startBlow({ pile }))),
);

blowRules.on(phaseEnd, 'BLOW-3', ({ table, hidden }) => {
  if (table.phase !== 'blow' || table.turn > 1 || table.spiceAside.length === 0) return;
  hidden.spice.push(...table.spiceAside.splice(0));
  shuffleWith(hidden, 'spice', hidden.spice);
});
