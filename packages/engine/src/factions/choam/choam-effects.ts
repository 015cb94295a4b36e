/** What the effects of the six Worthless cards share (CHOAM-19). */
import {
  canUse,
  cardId,
  cardName,
  defineModule,
  factionName,
  frame,
  hasFree,
  noArgs,
  playCard,
  shape,
  territoryName,
  withFaction,
  type ActionBuilder,
  type CardId,
  type Decision,
  type FactionId,
  type Frame,
  type Play,
  type RuleModule,
  type SeatView,
  type TableView,
  type TerritoryId,
} from '../../authoring.js';
import { cardsForEffect, effectDeclared } from '../../mechanisms/card-dealing.js';
import { cardRefusal, declareCardUse } from './dealing.js';

export const choamEffects = defineModule('choam-effects', withFaction('choam'));

function usableFor(view: SeatView, effect: CardId): CardId[] {
  return canUse(view, 'card-dealing')
    ? cardsForEffect(view, hasFree(view.secrets, effect) ? [effect] : [], effect)
    : [];
}

/** An action for one effect. Its field `card` may be left out: that is the Worthless card itself. */
export function effectAction<Args>(
  module: RuleModule,
  decision: Decision<Args>,
  effect: CardId,
): ActionBuilder<Args, { card: CardId }> {
  return module
    .action(decision, effect, `Play ${cardName(effect)}`)
    .by('choam')
    .when((view) => usableFor(view, effect).length > 0)
    .one('card', {
      of: 'card',
      label: 'Card to discard',
      options: (view) => usableFor(view, effect),
      default: (view) => usableFor(view, effect)[0] ?? effect,
      refuse: (view, picked) => cardRefusal(view, picked),
    });
}

const use = choamEffects.step('use', shape({ card: cardId, effect: frame }), (game, { card, effect }) => {
  if (hasFree(game.secrets('choam'), card)) playCard(game, 'choam', card, 'CHOAM-19', effect);
});

export function declareEffect(game: Play, name: CardId, card: CardId, target: string, effect: Frame): void {
  effectDeclared(game, { effect: name, card });
  declareCardUse(game, [card], `${cardName(name)}${target}`, use({ card, effect }));
}

/** A private chance to answer something with one effect. */
export function chance(
  module: RuleModule,
  name: string,
  title: (reader: TableView) => string,
): Decision<Record<string, never>> {
  return module.decision(name, noArgs, { title, who: () => 'choam', private: true, pass: 'Pass' });
}

const RULES = {
  baliset: 'CHOAM-21',
  'jubba-cloak': 'CHOAM-23',
  'kull-wahad': 'CHOAM-27',
  kulon: 'CHOAM-30',
  'la-la-la': 'CHOAM-31',
} as const;

export const tookEffect = choamEffects.event<{
  effect: keyof typeof RULES;
  seat: FactionId;
  territory: TerritoryId | null;
}>(
  'worthless-effect',
  ({ effect }) => RULES[effect],
  ({ effect, seat, territory }) => {
    const place = territory && territoryName(territory);
    const outcomes = {
      baliset: `cannot move into or through ${place} in this phase`,
      'jubba-cloak': `loses no forces to this storm in ${place}`,
      'kull-wahad': 'cannot play Karama in this phase',
      kulon: 'moves one territory further this turn',
      'la-la-la': 'has no free revival in this phase',
    };
    return `${factionName(seat)} ${outcomes[effect]}.`;
  },
);
