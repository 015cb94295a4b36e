/** SETUP-4 to SETUP-10. The order of the steps is that of the `setup` moment. */
import { drawIntoHand } from '../core/cards.js';
import { keepsAllTraitors, setup, startingCards, traitorsDealt } from '../core/hooks/turn.js';
import { treacheryDeck } from '../data/cards.js';
import { FACTIONS, type FactionId } from '../data/factions.js';
import { must } from '../data/ids.js';
import { traitorsInPlay, type TraitorId } from '../data/leaders.js';
import { factionName, its, leaderName, listOf, saidOf } from '../data/names.js';
import { spiceDeck } from '../data/spice-cards.js';
import { defineModule, shuffleWith, type Play } from '../kernel/index.js';
import { noArgs } from '../state/atoms.js';
import { pickTokens, relocate, reservesOf } from '../state/forces.js';
import { without } from '../state/lists.js';
import { gainSpice } from '../state/spice.js';
import { statusOf } from '../state/table.js';
import { drawTraitors, takeTraitor } from '../state/traitors.js';

export const setupRules = defineModule('setup');

/** SETUP-5, by the number of players. */
const CIRCLES_USED: Partial<Record<number, number[]>> = {
  2: [2, 11],
  3: [2, 8, 14],
  4: [2, 5, 11, 14],
  5: [2, 5, 8, 11, 14],
  6: [2, 5, 8, 11, 14, 17],
};

setupRules.on(setup, 'SETUP-5', ({ table, hidden }) => {
  const { factions, circles } = table.config;
  const drawn = shuffleWith(hidden, 'seating', [...must(CIRCLES_USED[factions.length], '2 to 6 factions')]);
  factions.forEach((seat, index) => {
    statusOf(table, seat).circle = must(circles?.[seat] ?? drawn[index], 'a circle');
  });
  table.order.sort((a, b) => statusOf(table, a).circle - statusOf(table, b).circle);
  table.dialers = table.order.filter((_, index) => index === 0 || index === factions.length - 1);
});

setupRules.on(setup, 'SETUP-6', ({ table: { config }, hidden }) => {
  hidden.treachery = shuffleWith(hidden, 'treachery', treacheryDeck(config));
  hidden.spice = shuffleWith(hidden, 'spice', [...spiceDeck(config)]);
  hidden.traitors = [...traitorsInPlay(config)];
});

const dealt = setupRules.event<{ seat: FactionId; traitors: TraitorId[] }>(
  'traitors-dealt',
  'SETUP-7',
  ({ seat, traitors }) => `${saidOf(seat, 'was')} dealt the traitor cards of ${listOf(traitors.map(leaderName))}.`,
);
const kept = setupRules.event<{ seat: FactionId; traitor: TraitorId }>(
  'traitor-kept',
  'SETUP-8',
  ({ seat, traitor }) => `${factionName(seat)} kept ${leaderName(traitor)} as ${its(seat)} traitor.`,
);

const keepTraitor = setupRules.decision('traitor', noArgs, {
  title: 'Keep one traitor',
  who: (game) =>
    game.table.order.filter((seat) => traitorsDealt(game, 4, seat) > 0 && !keepsAllTraitors(game, false, seat)),
  sealed: true,
});

setupRules
  .action(keepTraitor, 'keep-traitor', 'Keep traitor')
  .one('traitor', { of: 'leader', options: ({ secrets }) => secrets.traitors })
  .does((game, seat, { traitor }) => {
    const secrets = game.secrets(seat);
    secrets.returnedTraitors = without(secrets.traitors, [traitor]);
    for (const returned of secrets.returnedTraitors) takeTraitor(game.state, seat, returned);
    game.hidden.traitors.push(...secrets.returnedTraitors);
    kept(game, { seat, traitor }, [seat]);
  });

const shuffleTraitors = setupRules.step('shuffle-traitors', noArgs, ({ hidden }) => {
  shuffleWith(hidden, 'traitors', hidden.traitors);
});

export function dealTraitors(game: Play, seat: FactionId, count: number): void {
  const traitors = drawTraitors(game.state, seat, count);
  if (traitors.length > 0) dealt(game, { seat, traitors }, [seat]);
}

setupRules.on(setup, 'SETUP-7', (game) => {
  shuffleWith(game.hidden, 'traitors', game.hidden.traitors);
  for (const seat of game.table.order) dealTraitors(game, seat, traitorsDealt(game, 4, seat));
  game.next(keepTraitor({}), shuffleTraitors({}));
});

setupRules.on(setup, 'SETUP-3', ({ state, table }) => {
  for (const seat of table.order) {
    const { spice, start } = FACTIONS[seat];
    gainSpice(state, seat, spice);
    if (!start) continue;
    for (const group of pickTokens(reservesOf(table, seat), { elite: 0, ...start }))
      relocate(table, group, start.location);
  }
});

/** A module may have had the cards dealt earlier (SKILL-1). */
setupRules.on(setup, 'SETUP-9', (game) => {
  if (game.table.order.every((seat) => statusOf(game.table, seat).handSize === 0)) game.next(startingCards({}));
});

setupRules.on(startingCards, 'SETUP-9', (game) => {
  for (const seat of game.table.order)
    if (statusOf(game.table, seat).handSize === 0) drawIntoHand(game, seat, 'SETUP-9');
});
