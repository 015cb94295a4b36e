/** Allies cannot pay each other in a deal (ALLY-17), so one asks for an allowance in the free text of an offer. */
import type { Deal } from '@arrakis/engine';

export const askingForLoan = (amount: number): string => `Lend me ${amount} spice`;

/** The allowance that an ally's offer asks for, if it asks for that and nothing else. */
export function loanAskedIn({ asks, text }: Deal): number | null {
  const [, amount] = /\b(?:(?:lend|loan|allow|give|spare) me|I need) (\d{1,2})\b/i.exec(text) ?? [];
  return amount && asks.disclose.length + asks.promises.length === 0 ? Number(amount) || null : null;
}
