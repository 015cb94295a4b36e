import { listOf, nameOf } from '@arrakis/engine/internal';
import { cardLore } from '../../lore/cards';
import { idsOf } from '../draft';
import type { Panel } from './panel';

/** A winner who simply confirms keeps every card that is worth keeping. */
export const keepingPanel: Panel = {
  suggest: (offer) =>
    offer.kind === 'some' ? offer.options.filter((id) => cardLore(id).suit !== 'worthless') : undefined,
  confirm: (_, { cards }) =>
    idsOf(cards).length > 0 ? `Keep ${listOf(idsOf(cards).map((id) => nameOf('card', id)))}` : 'Keep nothing',
};
