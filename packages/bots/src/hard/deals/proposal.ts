import type { FactionId, Statement, Terms } from '@arrakis/engine';
import type { Wish } from '../../bot.js';

/** A deal that the seat would like to offer. */
export interface Proposal {
  to: FactionId;
  gives?: Partial<Terms>;
  asks?: Partial<Terms>;
  text?: string;
}

/** The action has a statement's parts as fields of its own, such as `promiseTerritory`. */
function promiseFields(names: readonly string[], statements: readonly Statement[] = []): object {
  const fields = statements.flatMap(({ id, ...parts }, index) => [
    [names[index], id],
    ...Object.entries(parts).map(([part, value]) => [
      `${names[index]}${part.charAt(0).toUpperCase()}${part.slice(1)}`,
      value,
    ]),
  ]);
  return Object.fromEntries(fields) as object;
}

export const offerOf = ({ to, gives = {}, asks = {}, text }: Proposal): Wish => ({
  type: 'offer-deal',
  to,
  ...(gives.pay && { pay: gives.pay }),
  ...(gives.disclose && { disclose: gives.disclose }),
  ...promiseFields(['promise', 'alsoPromise'], gives.promises),
  ...(asks.pay && { theyPay: asks.pay }),
  ...(asks.disclose && { theyDisclose: asks.disclose }),
  ...promiseFields(['theyPromise', 'theyAlsoPromise'], asks.promises),
  ...(text && { text }),
});
