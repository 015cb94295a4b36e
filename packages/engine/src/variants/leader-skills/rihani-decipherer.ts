/** SKILL-34 to SKILL-36. The two cards stay in the deck while they are looked at. */
import { z } from 'zod';
import { ownSide } from '../../core/battle/sides.js';
import { battleWon } from '../../core/hooks/battle.js';
import { isPending } from '../../core/pending.js';
import type { FactionId } from '../../data/factions.js';
import type { TraitorId } from '../../data/leaders.js';
import { factionName, leaderName, listOf } from '../../data/names.js';
import { defineModule, shuffleWith, type SeatView } from '../../kernel/index.js';
import type { ConfidenceAccess } from '../../kernel/slices.js';
import { noArgs, oneSeat, traitorId } from '../../state/atoms.js';
import { removeOne, without } from '../../state/lists.js';
import { statusOf } from '../../state/table.js';
import { drawTraitors, showTraitors, takeTraitor } from '../../state/traitors.js';
import { withSkills } from './skill-cards.js';
import { hasBattleEffect, hasPassive } from './skills-at-work.js';

const m = defineModule('rihani-decipherer', withSkills);
export { m as rihaniDecipherer };

export const deciphered: ConfidenceAccess<TraitorId[]> = m.confidence('deciphered', z.array(traitorId), {
  known({ world, traitors }) {
    for (const seen of deciphered.get(world) ?? []) if (removeOne(traitors, seen)) world.hidden.traitors.push(seen);
  },
  answers({ world }) {
    const winner = world.table.battle?.outcome?.winner;
    if (winner && isPending(world, putBack) && !deciphered.get(world))
      deciphered.set(world, world.hidden.traitors.slice(-2), [winner]);
  },
});

const uncalled = ({ table, seat, secrets }: SeatView): TraitorId[] =>
  without(secrets.traitors, statusOf(table, seat).shownTraitors);

/** No any-time card may come between the look and the choice, since it could draw one of the two. */
const exchange = m.decision('exchange', oneSeat, {
  title: 'Keep one of the two traitor cards in place of one of yours?',
  who: ({ table }, { seat }) =>
    statusOf(table, seat).traitorCount > statusOf(table, seat).shownTraitors.length ? seat : null,
  sealed: true,
  pass: 'Keep neither',
});

const exchanged = m.event<{ seat: FactionId; given: TraitorId }>(
  'traitor-exchanged',
  'SKILL-35',
  ({ seat, given }) => `${factionName(seat)} gave up the traitor card of ${leaderName(given)} for another.`,
);

m.action(exchange, 'exchange-traitor', 'Exchange')
  .one('keep', { of: 'leader', options: (view) => deciphered.get(view) ?? [] })
  .one('giveUp', { of: 'leader', options: uncalled })
  .does((game, seat, { keep, giveUp }) => {
    const { state, hidden } = game;
    showTraitors(state, seat, [giveUp], 'all');
    takeTraitor(state, seat, giveUp);
    hidden.traitors = [giveUp, ...without(hidden.traitors, [keep]), keep];
    drawTraitors(state, seat, 1);
    exchanged(game, { seat, given: giveUp });
  });

const putBack = m.step('put-back', noArgs, (game) => {
  deciphered.clear(game);
  shuffleWith(game.hidden, 'traitors', game.hidden.traitors);
});

const looked = m.event<{ seat: FactionId }>(
  'traitors-deciphered',
  'SKILL-34',
  ({ seat }) => `The Rihani Decipherer of ${factionName(seat)} looked into the traitor deck.`,
);
const saw = m.event<{ traitors: TraitorId[] }>(
  'traitors-seen',
  'SKILL-34',
  ({ traitors }) => `The cards seen were those of ${listOf(traitors.map(leaderName), 'nobody')}.`,
);

m.on(battleWon, 'SKILL-34', (game, { seat }) => {
  const inPerson = hasBattleEffect(game, ownSide(game.table, seat), 'rihani-decipherer');
  if (!inPerson && !hasPassive(game, seat, 'rihani-decipherer')) return;
  const traitors = shuffleWith(game.hidden, 'traitors', game.hidden.traitors).slice(-2);
  deciphered.set(game, traitors, [seat]);
  looked(game, { seat });
  saw(game, { traitors }, [seat]);
  game.next(...(inPerson && traitors.length > 0 ? [exchange({ seat })] : []), putBack({}));
});
