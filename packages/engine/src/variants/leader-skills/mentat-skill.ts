/** SKILL-19 and SKILL-20. */
import {
  battlePreparation,
  cardId,
  cardName,
  CARDS,
  cardsInPlay,
  defineModule,
  distinct,
  factionName,
  leaderStrength,
  oneSeat,
  opposing,
  ownSide,
  seated,
  shape,
  showCards,
  sideLedBy,
  statusOf,
  type CardId,
  type FactionId,
  type Table,
} from '../../authoring.js';
import { hasBattleEffect, passiveOwner } from './skills-at-work.js';
import { withSkills } from './skills.js';

export const mentatSkill = defineModule('mentat-skill', withSkills);

const opponentOf = (table: Table, seat: FactionId): FactionId => opposing(table, ownSide(table, seat)).lead;

/** Asked even when there is no choice, so that onlookers cannot tell whether the weapon is held. */
const answer = mentatSkill.decision('answer', shape({ asker: seated, weapon: cardId }), {
  title: (_, { asker, weapon }) =>
    `Show ${factionName(asker)} your ${cardName(weapon)} or, if you have none, another card`,
  who: ({ table }, { asker }) =>
    statusOf(table, opponentOf(table, asker)).handSize > 0 ? opponentOf(table, asker) : null,
});

const shown = mentatSkill.event<{ seat: FactionId; card: CardId }>(
  'mentat-answered',
  'SKILL-19',
  ({ seat, card }) => `${factionName(seat)} showed the Mentat ${cardName(card)}.`,
);

mentatSkill
  .action(answer, 'show-card', 'Show this card')
  .one('card', {
    of: 'card',
    options: ({ secrets: { hand } }, _, { weapon }) => (hand.includes(weapon) ? [weapon] : distinct(hand)),
  })
  .does((game, seat, { card }, { asker }) => {
    showCards(game.state, seat, [card], [asker]);
    shown(game, { seat, card }, [seat, asker]);
  });

const ask = mentatSkill.decision('ask', oneSeat, {
  title: "Use your Mentat to ask for a weapon in your opponent's hand?",
  who: (_, { seat }) => seat,
  pass: 'Do not ask',
});

const asked = mentatSkill.event<{ seat: FactionId; weapon: CardId }>(
  'mentat-asked',
  'SKILL-19',
  ({ seat, weapon }) => `The Mentat of ${factionName(seat)} asked for ${cardName(weapon)}.`,
);

mentatSkill
  .action(ask, 'ask-weapon', 'Ask')
  .one('weapon', {
    of: 'card',
    options: ({ table }) => distinct(cardsInPlay(table.config)).filter((card) => CARDS[card].kind === 'weapon'),
  })
  .does((game, seat, { weapon }) => {
    asked(game, { seat, weapon });
    game.next(answer({ asker: seat, weapon }));
  });

mentatSkill.on(battlePreparation, 'SKILL-19', (game) => {
  const side = sideLedBy(game.table, passiveOwner(game, 'mentat'));
  if (side) game.next(ask({ seat: side.lead }));
});

mentatSkill.adjust(leaderStrength, 'SKILL-20', (strength, reader, side) =>
  hasBattleEffect(reader, side, 'mentat') ? strength + 2 : strength,
);
