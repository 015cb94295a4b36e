/** The spice deck, and the one path by which a worm comes (BLOW-4 to BLOW-8). */
import { z } from 'zod';
import { locationsOf, type TerritoryId } from '../data/board.js';
import { must } from '../data/ids.js';
import { territoryName } from '../data/names.js';
import { defineModule, shuffleWith, type Play } from '../kernel/index.js';
import { count, shape, spiceCardId, territoryId } from '../state/atoms.js';
import { forcesIn } from '../state/forces.js';
import { sum } from '../state/lists.js';
import { takeSpice } from '../state/spice.js';
import type { Blow, Table } from '../state/table.js';
import {
  furtherWorm,
  leavesGameOnReshuffle,
  safeFromWorms,
  wormAppeared,
  wormCausesNexus,
  wormIsStopped,
  wormStopped,
} from './hooks/storm.js';
import { settle } from './hooks/turn.js';
import { destroy } from './losses.js';

export const wormsRules = defineModule('worms');

export const blowOf = (table: Table): Blow => must(table.blow, 'a spice blow');
export const pileOf = (table: Table): Table['spiceDiscards'][number] =>
  must(table.spiceDiscards[blowOf(table).pile], 'a spice discard pile');

const reshuffled = wormsRules.event<object>(
  'spice-deck-reshuffled',
  'BLOW-7',
  () => 'The spice discards were shuffled into a new deck.',
);

/** BLOW-7: call before a card is revealed or looked at. */
export function refillSpiceDeck(game: Play): void {
  const { table, hidden } = game;
  if (hidden.spice.length > 0) return;
  for (const card of table.spiceDiscards.flatMap((pile) => pile.cards.splice(0))) {
    (leavesGameOnReshuffle(game, false, card) ? table.spiceRemoved : hidden.spice).push(card);
  }
  shuffleWith(hidden, 'spice', hidden.spice);
  reshuffled(game, {});
}

/** Factions that the worm now appearing will not devour. */
export const sparedByWorm = wormsRules.lasting('spared-by-worm');

const appeared = wormsRules.event<{ territory: TerritoryId }>(
  'worm-appeared',
  'BLOW-4',
  ({ territory }) => `A worm appeared in ${territoryName(territory)}.`,
);
export const spiceDestroyed = wormsRules.event<{ territory: TerritoryId; amount: number; rule: string }>(
  'spice-destroyed',
  ({ rule }) => rule,
  ({ territory, amount }) => `${amount} spice in ${territoryName(territory)} was lost.`,
);

export function destroySpiceIn(game: Play, territory: TerritoryId, rule: string): void {
  const amount = sum(locationsOf(territory), (location) => takeSpice(game.table, location));
  if (amount > 0) spiceDestroyed(game, { territory, amount, rule });
}

const devour = wormsRules.step('devour', shape({ territory: territoryId }), (game, { territory }) => {
  const prey = forcesIn(game.table, territory).filter(
    ({ faction }) => !safeFromWorms(game, sparedByWorm.holds(game, faction), faction),
  );
  destroySpiceIn(game, territory, 'BLOW-4');
  destroy(game, prey, 'worm', 'BLOW-4');
  sparedByWorm.end(game);
  game.next(settle({}));
});

const card = spiceCardId.nullable();

export const wormAppears = wormsRules.step(
  'appear',
  shape({ territory: territoryId, card, devours: z.boolean() }),
  (game, worm) => {
    const { territory, devours } = worm;
    blowOf(game.table).worms.push({ territory, card: worm.card, ride: true });
    appeared(game, { territory });
    game.next(wormAppeared({ territory, devours }), ...(devours ? [devour({ territory })] : []));
  },
);

/** BLOW-5, unless a power has placed the worm since there were `before` of them. */
const followFirstWorm = wormsRules.step(
  'follow-first',
  shape({ territory: territoryId, card, before: count }),
  (game, { before, ...worm }) => {
    if (blowOf(game.table).worms.length === before) game.next(wormAppears({ ...worm, devours: false }));
  },
);

/** A worm comes for the pile being dealt, from turn 2. */
export const callWorm = wormsRules.step('call', shape({ card }), (game, worm) => {
  if (wormIsStopped(game, false, null)) return game.next(wormStopped(worm));
  const blow = blowOf(game.table);
  const territory = pileOf(game.table).lastTerritory;
  blow.nexus ||= wormCausesNexus(game, true, worm.card);
  if (territory === null) return;
  if (blow.worms.length === 0) game.next(wormAppears({ ...worm, territory, devours: true }));
  else game.next(furtherWorm(worm), followFirstWorm({ ...worm, territory, before: blow.worms.length }));
});
