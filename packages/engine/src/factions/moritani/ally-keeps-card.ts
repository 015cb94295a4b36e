/** MORI-32 to MORI-41. The frames name neither the loser nor the territory: both are read from the battle. */
import {
  aftermath,
  allyOf,
  beforeLoserDiscards,
  cancellable,
  canUse,
  cardId,
  cardName,
  defineModule,
  factionName,
  losingSide,
  noArgs,
  shape,
  winningSide,
  withFaction,
  type CardId,
  type FactionId,
  type TableView,
} from '../../authoring.js';
import { keepAsLoser, loserMayKeep } from '../../mechanisms/loser-keeps.js';

export const allyKeepsCard = defineModule('ally-keeps-card', withFaction('moritani'));

const POWER = 'ally-keeps-card';

function defeatedAlly({ table }: TableView): FactionId | null {
  const loser = table.battle && losingSide(table)?.lead;
  return loser && loser === allyOf(table, 'moritani') ? loser : null;
}

const choose = allyKeepsCard.decision('choose', noArgs, {
  title: "As Moritani's ally, keep one card you played?",
  who: (game) => (loserMayKeep(game).length > 0 ? defeatedAlly(game) : null),
  pass: 'Discard them all',
});

allyKeepsCard.on(beforeLoserDiscards, 'MORI-32', (game) => {
  if (defeatedAlly(game) && canUse(game, POWER)) game.next(choose({}));
});

const keep = allyKeepsCard.step('keep', shape({ card: cardId }), (game, { card }) => {
  if (canUse(game, POWER)) keepAsLoser(game, card, 'MORI-36');
});

const named = allyKeepsCard.event<{ seat: FactionId; card: CardId }>(
  'kept-card-named',
  'MORI-34',
  ({ seat, card }) => `${factionName(seat)} named ${cardName(card)} to keep as Moritani's ally.`,
);

allyKeepsCard
  .action(choose, 'keep-card', 'Keep this card')
  .one('card', { of: 'card', options: loserMayKeep })
  .does((game, seat, { card }) => {
    named(game, { seat, card });
    const detail = `${factionName(seat)} would keep ${cardName(card)}`;
    game.next(cancellable({ power: POWER, detail, lasts: 'battle' }), keep({ card }));
  });

allyKeepsCard.invariant((game, report) => {
  const { table, hidden } = game;
  const pending = hidden.stack.filter(({ step }) => step === choose.id || step === keep.id);
  const declared = table.declared.some((entry) => entry.kind === 'power' && entry.power === POWER);
  const [work] = pending;
  if (!work && !declared) return;
  const fault = (message: string): void => report('hidden.stack', `the kept card of Moritani's ally ${message}`);
  if (!work || pending.length > 1 || (declared && work.step !== keep.id)) return fault('is not pending exactly once');
  if (!defeatedAlly(game)) return fault('is pending, but that ally has not lost the battle');
  const aftermathToCome = hidden.stack.some(({ step, cursor }) => step === aftermath.id && cursor === null);
  if (winningSide(table)?.cards.length !== 0 || !aftermathToCome) return fault('is out of its place in the battle');
  if (work.step === keep.id && !loserMayKeep(game).includes((work.args as { card: CardId }).card))
    fault('is not one that it played and could keep');
});
