/** Whether a Nexus card is kept, or changed for one from the deck. */
import { recordOf, type FactionId } from '@arrakis/engine';
import { PASS, type Wish } from '../../bot.js';
import { sitesOf } from '../../knowledge/sites.js';
import { isAdvanced, isSeated } from '../../knowledge/table.js';
import { bestTerror } from '../factions/moritani.js';
import type { Mind, Playbook } from '../weights.js';

/** The cards that are worth more than one drawn blind, as a Betrayal and as a Secret Ally. */
const GOOD_BETRAYALS: readonly FactionId[] = ['atreides', 'bene-gesserit', 'guild', 'harkonnen'];
const GOOD_ALLIES: readonly FactionId[] = [...GOOD_BETRAYALS, 'emperor', 'moritani', 'richese', 'tleilaxu'];

/** The Cunnings that are of use only in some positions. The others always are. */
const HAS_USE_FOR_CUNNING: Partial<Record<FactionId, (mind: Mind) => boolean>> = {
  'bene-gesserit': ({ view }) => sitesOf(view).some(({ stronghold, peaceful }) => stronghold && peaceful),
  emperor: ({ table }) => isAdvanced(table),
  fremen: ({ view }) => sitesOf(view).some(({ own, place }) => own && place.terrain === 'sand'),
  moritani: (mind) => bestTerror(mind) !== undefined,
  tleilaxu: ({ table }) => (table.factions.tleilaxu?.shownTraitors.length ?? 0) > 0,
};

function isWorthKeeping(mind: Mind, card: FactionId): boolean {
  if (card === mind.seat) return HAS_USE_FOR_CUNNING[card]?.(mind) ?? true;
  return (isSeated(mind.table, card) ? GOOD_BETRAYALS : GOOD_ALLIES).includes(card);
}

function draw(mind: Mind): Wish {
  const card = recordOf(mind.view, 'nexus-card');
  return card && isWorthKeeping(mind, card) ? PASS : { type: 'draw-nexus-card' };
}

export const nexusDraws: Playbook = {
  answers: {
    'nexus-drawing/draw': draw,
    // Among people every seat that has drawn is asked, though only its own card may be changed.
    'nexus-drawing/redraw': (mind) => (recordOf(mind.view, 'nexus-card') === mind.seat ? draw(mind) : PASS),
  },
};
