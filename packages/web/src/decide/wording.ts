import { refusalOf, type ActionType, type Json, type View } from '@arrakis/engine';
import type { Step } from './draft';

/** Table actions that are always there, and so are folded away. */
export const TABLE_TALK: readonly string[] = [
  'bribe',
  'offer-deal',
  'allowance',
  'gift',
  'show',
  'release-promise',
] satisfies ActionType[];

/** These are buttons on the offer itself. */
export const DEAL_ANSWERS: readonly string[] = ['accept-deal', 'decline-deal', 'withdraw-deal'] satisfies ActionType[];

/** The engine's reason for refusing a value. Its bare range errors name ids, so those are put in the form's words. */
export function whyNot(view: View, { offer, before }: Step, value: Json): string {
  const refusal = refusalOf(view, { ...before, [offer.field]: value });
  switch (refusal?.code) {
    case undefined:
    case 'missing-field':
      return 'You could not finish from there: it is beyond your means, or against something you are bound to.';
    case 'too-many':
      return 'No more of those are available.';
    case 'out-of-range':
    case 'not-an-option':
    case 'bad-field':
      if (!('min' in offer)) return 'That is not open to you here.';
      return offer.min === offer.max
        ? `It must be exactly ${offer.min}.`
        : `It must be from ${offer.min} to ${offer.max}.`;
    default:
      return refusal?.message.replace(/(?<![.!?])$/, '.') ?? '';
  }
}
