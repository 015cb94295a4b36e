/** Letting one other faction see a secret: for as long as it is shown to an ally (INFO-7), or once in a deal. */
import { z } from 'zod';
import type { FactionId } from '../../data/factions.js';
import { listOf, saidOf } from '../../data/names.js';
import { defineModule, type Play, type TableView } from '../../kernel/index.js';
import { disclosures } from '../../kernel/views.js';
import { showCards } from '../../state/hands.js';
import { showSpice } from '../../state/spice.js';
import { allyOf, sideOf } from '../../state/table.js';
import { showTraitors } from '../../state/traitors.js';
import { allianceEnded } from '../alliances.js';
import { passOnPeek, PEEKS } from '../peeks.js';

export const showingRules = defineModule('showing');

export const HOLDINGS = ['spice', 'hand', 'traitors'] as const;
export type Holding = (typeof HOLDINGS)[number];

/** Puts it on the record of what the witness knows. */
export function letSee(game: Play, seat: FactionId, witness: FactionId, what: Holding): void {
  const { hand, traitors } = game.secrets(seat);
  if (what === 'spice') showSpice(game.state, seat, witness);
  else if (what === 'hand') showCards(game.state, seat, hand, [witness]);
  else showTraitors(game.state, seat, traitors, [witness]);
}

const SHOWABLE = [...HOLDINGS, 'face-down-cards'] as const;
type Showable = (typeof SHOWABLE)[number];

/** By the faction that shows. What a seat cannot see is sampled as nothing shown. */
const onShow = showingRules.confidence('on-show', z.array(z.enum(SHOWABLE)).min(1), {});

const shownBy = (reader: TableView, seat: FactionId): readonly Showable[] => onShow.get(reader, seat) ?? [];

const NAMES: Record<Showable, string> = {
  spice: 'its spice',
  hand: 'its hand',
  traitors: 'its traitors',
  'face-down-cards': 'the face-down cards it sees',
};

const changed = showingRules.event<{ seat: FactionId; secrets: Showable[] }>(
  'showing-changed',
  'INFO-7',
  ({ seat, secrets }) => `${saidOf(seat, `will now show its ally ${listOf(secrets.map((each) => NAMES[each]))}`)}.`,
);

showingRules
  .tableAction('show', 'Choose what your ally sees')
  .when(({ table, seat }) => allyOf(table, seat) !== null)
  .assured()
  .some('secrets', {
    of: 'word',
    label: 'On show from now on',
    from: () => ({ options: SHOWABLE, min: 0, max: SHOWABLE.length }),
  })
  .does((game, seat, picked) => {
    const secrets = SHOWABLE.filter((each) => picked.secrets.includes(each));
    const allies = sideOf(game.table, seat);
    if (secrets.length > 0) onShow.set(game, secrets, allies, seat);
    else onShow.clear(game, seat);
    changed(game, { seat, secrets }, allies);
  });

/** The lists are sorted, since the order of a hand tells when each card came. */
showingRules.adjust(disclosures, 'INFO-7', (shared, game, seat) => {
  const ally = allyOf(game.table, seat);
  const what = ally ? shownBy(game, ally) : [];
  if (!ally || what.length === 0) return shared;
  const { spice, hand, traitors, peeks } = game.secrets(ally);
  shared.shown[ally] = {
    ...(what.includes('spice') && { spice }),
    ...(what.includes('hand') && { hand: hand.toSorted() }),
    ...(what.includes('traitors') && { traitors: traitors.toSorted() }),
    ...(what.includes('face-down-cards') && { peeks: { ...peeks } }),
  };
  return shared;
});

/** The ally remembers what it saw after the showing ends. */
showingRules.upkeep('INFO-7', (game) => {
  if (!onShow.any(game)) return;
  for (const { key, value: secrets } of onShow.all(game)) {
    const seat = key as FactionId;
    const ally = allyOf(game.table, seat);
    if (!ally) continue;
    for (const what of secrets) {
      if (what !== 'face-down-cards') letSee(game, seat, ally, what);
      else for (const peek of PEEKS) passOnPeek(game, seat, ally, peek, 'INFO-7');
    }
  }
});

showingRules.on(allianceEnded, 'INFO-7', (game, { seats }) => seats.forEach((seat) => onShow.clear(game, seat)));
