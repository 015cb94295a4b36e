import { CARDS, nameOf, type CardId } from '@arrakis/engine';
import { listOf } from '../../lore/phrases';
import { idsOf } from '../draft';
import type { Panel } from './panel';

/** A winner who simply confirms keeps every card that is worth keeping. */
export const keepingPanel: Panel<'keep-cards'> = {
  suggest: (offer) =>
    offer.kind === 'some' ? offer.options.filter((id) => CARDS[id as CardId].kind !== 'worthless') : undefined,
  confirm: (_, { cards }) =>
    idsOf(cards).length > 0 ? `Keep ${listOf(idsOf(cards).map((id) => nameOf('card', id)))}` : 'Keep nothing',
};
