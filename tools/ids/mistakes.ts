/** Each mistake must stay a compile error: `pnpm check:types` fails on one that the compiler lets through. */
import { argsOf, isEvent, type ActionOf, type AnswerTo, type GameEvent, type View } from '@arrakis/engine';

export function mistakes(view: View, event: GameEvent): unknown[] {
  const sound: AnswerTo<'shipment/ship'> = { type: 'ship', to: 'carthag:11', forces: { 'reserves/regular': 2 } };
  // @ts-expect-error There is no such type of action.
  const wrongType: ActionOf = { type: 'shipp' };
  // @ts-expect-error A bid has an `amount`.
  const wrongField: ActionOf<'bid'> = { type: 'bid', price: 3 };
  // @ts-expect-error There is no such card.
  const wrongCard: ActionOf<'plan'> = { type: 'plan', leader: null, dial: 0, weapon: 'lasergun' };
  // @ts-expect-error A bid does not answer this decision.
  const wrongAnswer: AnswerTo<'nexus/answer'> = { type: 'bid', amount: 1 };
  return [
    [sound, wrongType, wrongField, wrongCard, wrongAnswer],
    // @ts-expect-error There is no such decision.
    view.prompt?.decision === 'biding/bid',
    // @ts-expect-error The suitor is `from`.
    argsOf(view, 'nexus/answer').suitor,
    // @ts-expect-error A bid's event has an `amount`.
    isEvent(event, 'bid') && event.data.price,
  ];
}
