/** When Nexus cards are drawn, replaced and lost (NEXUS-4 to NEXUS-7). */
import {
  allianceFormed,
  allyOf,
  defineModule,
  factionName,
  inStormOrder,
  nexusHeld,
  oneSeat,
  phaseEnd,
  type FactionId,
  type Play,
} from '../../authoring.js';
import {
  drawNexusCard,
  holdsNexusCard,
  layDownNexusCard,
  nexusCardOf,
  withNexusCards,
  type NexusCard,
} from './nexus-deck.js';

export const nexusDrawing = defineModule('nexus-drawing', withNexusCards);

const discarded = nexusDrawing.event<{ seat: FactionId; card: NexusCard; rule: string }>(
  'nexus-card-discarded',
  ({ rule }) => rule,
  ({ seat, card }) => `${factionName(seat)} discarded the ${factionName(card)} Nexus card.`,
);

function discardAnyCard(game: Play, seat: FactionId, rule: string): void {
  if (holdsNexusCard(game.table, seat)) discarded(game, { seat, card: layDownNexusCard(game, seat), rule });
}

const redraw = nexusDrawing.decision('redraw', oneSeat, {
  title: 'You drew your own Nexus card. Discard it and draw again?',
  who: (_, { seat }) => seat,
  private: true,
  pass: 'Keep it',
});

function drawAfresh(game: Play, seat: FactionId, rule: string): void {
  discardAnyCard(game, seat, rule);
  drawNexusCard(game, seat);
  game.next(redraw({ seat }));
}

nexusDrawing
  .action(redraw, 'draw-nexus-card', 'Discard it and draw again')
  .when(({ seat, secrets }) => nexusCardOf(secrets) === seat)
  .does((game, seat) => drawAfresh(game, seat, 'NEXUS-6'));

const draw = nexusDrawing.decision('draw', oneSeat, {
  title: ({ table }, { seat }) =>
    holdsNexusCard(table, seat) ? 'Discard your Nexus card and draw another?' : 'Draw a Nexus card?',
  who: ({ table }, { seat }) => (allyOf(table, seat) === null ? seat : null),
  pass: 'Do not draw',
});

nexusDrawing
  .action(draw, 'draw-nexus-card', 'Draw a Nexus card')
  .does((game, seat) => drawAfresh(game, seat, 'NEXUS-5'));

const nexusTookPlace = nexusDrawing.lasting('nexus-took-place');
nexusDrawing.on(nexusHeld, 'NEXUS-4', (game) => nexusTookPlace.begin(game, 'phase'));

nexusDrawing.on(phaseEnd, 'NEXUS-4', (game) => {
  const { table } = game;
  if (nexusTookPlace.holds(game) && table.order.some((seat) => allyOf(table, seat) !== null))
    game.next(inStormOrder(game, 'nexus-cards', (seat) => draw({ seat })));
});

nexusDrawing.on(allianceFormed, 'NEXUS-7', (game, { seats }) => {
  for (const seat of seats) discardAnyCard(game, seat, 'NEXUS-7');
});
