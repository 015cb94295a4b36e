/** SKILL-34 to SKILL-36. The two cards stay in the deck while they are looked at. */
import { z } from 'zod';
import {
  battleWon,
  defineModule,
  drawTraitors,
  factionName,
  isPending,
  leaderName,
  listOf,
  noArgs,
  oneSeat,
  ownSide,
  removeOne,
  showTraitors,
  shuffleWith,
  statusOf,
  takeTraitor,
  traitorId,
  without,
  type ConfidenceAccess,
  type FactionId,
  type SeatView,
  type TraitorId,
} from '../../authoring.js';
import { hasBattleEffect, hasPassive } from './skills-at-work.js';
import { withSkills } from './skills.js';

export const rihaniDecipherer = defineModule('rihani-decipherer', withSkills);

const deciphered: ConfidenceAccess<TraitorId[]> = rihaniDecipherer.confidence('deciphered', z.array(traitorId), {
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
const exchange = rihaniDecipherer.decision('exchange', oneSeat, {
  title: 'Keep one of the two traitor cards in place of one of yours?',
  who: ({ table }, { seat }) =>
    statusOf(table, seat).traitorCount > statusOf(table, seat).shownTraitors.length ? seat : null,
  sealed: true,
  pass: 'Keep neither',
});

const exchanged = rihaniDecipherer.event<{ seat: FactionId; given: TraitorId }>(
  'traitor-exchanged',
  'SKILL-35',
  ({ seat, given }) => `${factionName(seat)} gave up the traitor card of ${leaderName(given)} for another.`,
);

rihaniDecipherer
  .action(exchange, 'exchange-traitor', 'Exchange')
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

const putBack = rihaniDecipherer.step('put-back', noArgs, (game) => {
  deciphered.clear(game);
  shuffleWith(game.hidden, 'traitors', game.hidden.traitors);
});

const looked = rihaniDecipherer.event<{ seat: FactionId }>(
  'traitors-deciphered',
  'SKILL-34',
  ({ seat }) => `The Rihani Decipherer of ${factionName(seat)} looked into the traitor deck.`,
);
const saw = rihaniDecipherer.event<{ traitors: TraitorId[] }>(
  'traitors-seen',
  'SKILL-34',
  ({ traitors }) => `The cards seen were those of ${listOf(traitors.map(leaderName), 'nobody')}.`,
);

rihaniDecipherer.on(battleWon, 'SKILL-34', (game, { seat }) => {
  const inPerson = hasBattleEffect(game, ownSide(game.table, seat), 'rihani-decipherer');
  if (!inPerson && !hasPassive(game, seat, 'rihani-decipherer')) return;
  const traitors = shuffleWith(game.hidden, 'traitors', game.hidden.traitors).slice(-2);
  deciphered.set(game, traitors, [seat]);
  looked(game, { seat });
  saw(game, { traitors }, [seat]);
  game.next(...(inPerson && traitors.length > 0 ? [exchange({ seat })] : []), putBack({}));
});
