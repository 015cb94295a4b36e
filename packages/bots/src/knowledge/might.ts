/** The most that forces could dial, for any number of them, from what the engine says that one of each kind is worth. */
import {
  FACTIONS,
  forceWorthOf,
  homeworldOf,
  type FactionId,
  type RuleSet,
  type SeatView,
  type WorldId,
} from '@arrakis/engine';
import type { Stack } from './survey.js';

/** What a regular and an elite force dial without spice, and what a spice adds to each. */
export interface Rates {
  regular: number;
  elite: number;
  regularGain: number;
  eliteGain: number;
}

function askRates(view: SeatView, seat: FactionId, against: FactionId | undefined): Rates {
  const rates = { regular: 0, elite: 0, regularGain: 0, eliteGain: 0 };
  for (const { kind, supported, unsupported } of forceWorthOf(view, seat, { regular: 1, elite: 1 }, against)) {
    rates[kind] = unsupported;
    rates[kind === 'elite' ? 'eliteGain' : 'regularGain'] = (supported ?? unsupported) - unsupported;
  }
  return rates;
}

/** By faction and then by opponent. Its own name stands for any opponent. */
type RateBook = Map<FactionId, Map<FactionId, Rates>>;

/** Only modules and house rules make rates vary with the position, and only for a faction with elite forces. The rest are asked once. */
const STEADY: Record<RuleSet, RateBook> = { basic: new Map(), advanced: new Map() };

export function ratesOf(view: SeatView, seat: FactionId, against?: FactionId): Rates {
  const { rules, modules, houseRules } = view.table.config;
  const book =
    (modules.length > 0 || houseRules) && FACTIONS[seat].elite
      ? view.memo('rates', (): RateBook => new Map())
      : STEADY[rules];
  let page = book.get(seat);
  if (!page) book.set(seat, (page = new Map()));
  let rates = page.get(against ?? seat);
  if (!rates) page.set(against ?? seat, (rates = askRates(view, seat, against)));
  return rates;
}

/** `elite` of the `count` forces are starred. Spice goes to them first. */
export function mightOf(rates: Rates, count: number, elite: number, spice: number): number {
  const regular = count - elite;
  const paidElite = rates.eliteGain > 0 ? Math.min(elite, spice) : 0;
  const paidRegular = Math.min(regular, spice - paidElite);
  return elite * rates.elite + paidElite * rates.eliteGain + regular * rates.regular + paidRegular * rates.regularGain;
}

export const usesSpice = ({ regularGain, eliteGain }: Rates): boolean => regularGain + eliteGain > 0;

/** What a hidden No-Field token is guessed to add, beyond the one force it counts as. */
export const NO_FIELD_GUESS = 2;

/** An enemy's stack against the seat, or its ally's against anyone. */
export function stackMight(view: SeatView, { player, place, count, elite, hasNoField }: Stack): number {
  const rates = ratesOf(view, player.seat, player.enemy ? view.seat : undefined);
  const might = mightOf(rates, count + (hasNoField ? NO_FIELD_GUESS : 0), elite, player.spice);
  return place.native === player.seat ? might + homeworldOf(view.table, place.id as WorldId).strength : might;
}
