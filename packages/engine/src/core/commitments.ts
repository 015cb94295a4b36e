/** ATR-7 and CARD-28: nobody may part with what it needs to keep its word. */
import type { CardId } from '../data/cards.js';
import { query, type Refusal, type SeatView } from '../kernel/index.js';
import { supposing } from '../kernel/views.js';
import { without } from '../state/lists.js';
import type { Secrets } from '../state/secrets.js';

/** Handlers compare the view with the one that `after` makes. */
export const commitmentRefusal = query<Refusal | null, { after: () => SeatView }, SeatView>(
  'keeps-commitments',
).inOrder('ATR-7', 'CARD-28');

/** Every action that spends spice or cards out of turn asks this. */
export function partingRefusal(
  view: SeatView,
  { spice = 0, cards = [] }: { spice?: number; cards?: readonly CardId[] },
): Refusal | null {
  if (view.table.commitments === 0) return null;
  const { secrets } = view;
  const after = (): SeatView =>
    supposing(view, { secrets: { ...secrets, spice: secrets.spice - spice, hand: without(secrets.hand, cards) } });
  return commitmentRefusal(view, null, { after });
}

/** CARD-25 and CARD-27: a shield with every card taken out, since nobody need play one to keep a promise. */
export const withoutCards = query<Secrets>('without-cards').inOrder('CARD-27');
