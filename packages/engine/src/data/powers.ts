import type { FactionId } from './factions.js';
import { idsOf } from './ids.js';

/** A power that Karama can cancel. */
export interface Power {
  owner: FactionId;
  rule: string;
  name: string;
}

const power = (owner: FactionId, rule: string, name: string): Power => ({ owner, rule, name });

/** Every power that Karama can cancel: one for each row of a faction's "What Karama cancels". */
const powers = {
  'auction-foresight': power('atreides', 'ATR-2', 'auction foresight'),
  'spice-foresight': power('atreides', 'ATR-4', 'spice foresight'),
  prescience: power('atreides', 'ATR-5', 'Prescience'),
  'kwisatz-haderach': power('atreides', 'ATR-13', 'the Kwisatz Haderach'),
  'spiritual-advisor': power('bene-gesserit', 'BG-6', 'the spiritual advisor'),
  voice: power('bene-gesserit', 'BG-9', 'the Voice'),
  'sisterhood-charity': power('bene-gesserit', 'BG-14', 'charity at any wealth'),
  'flip-on-arrival': power('bene-gesserit', 'BG-18', 'flipping to fighters on arrival'),
  'declare-battle': power('bene-gesserit', 'BG-21', 'declaring battle'),
  intrusion: power('bene-gesserit', 'BG-23', 'flipping to advisors'),
  'worthless-karama': power('bene-gesserit', 'BG-26', 'a Worthless card as Karama'),
  'auction-income': power('emperor', 'EMP-2', 'auction income'),
  'imperial-gift': power('emperor', 'EMP-5', 'the gift of spice'),
  'extra-revivals': power('emperor', 'EMP-6', 'extra revivals for the ally'),
  sardaukar: power('emperor', 'EMP-8', 'Sardaukar strength'),
  'desert-speed': power('fremen', 'FRE-5', 'the two-territory move'),
  'worm-immunity': power('fremen', 'FRE-6', 'safety from worms'),
  'worm-protection': power('fremen', 'FRE-13', 'protecting the ally from a worm'),
  'free-revival-grant': power('fremen', 'FRE-14', "the ally's three free revivals"),
  'storm-foresight': power('fremen', 'FRE-15', 'seeing the storm card'),
  'worm-placement': power('fremen', 'FRE-16', 'placing a further worm'),
  fedaykin: power('fremen', 'FRE-17', 'Fedaykin strength'),
  'free-support': power('fremen', 'FRE-18', 'fighting without spice'),
  'storm-survival': power('fremen', 'FRE-19', 'half losses in the storm'),
  'storm-arrival': power('fremen', 'FRE-20', 'arriving in the storm'),
  'shipment-income': power('guild', 'GUILD-2', 'shipment income'),
  'cross-shipment': power('guild', 'GUILD-4', 'cross-shipment and return'),
  'guild-rate': power('guild', 'GUILD-5', 'the half price'),
  'out-of-order': power('guild', 'GUILD-12', 'acting out of order'),
  'bonus-card': power('harkonnen', 'HARK-4', 'the bonus card'),
  'ally-traitor': power('harkonnen', 'HARK-6', 'calling a traitor for the ally'),
  capture: power('harkonnen', 'HARK-7', 'capturing a leader'),
  'row-look': power('ixians', 'IX-3', 'seeing the cards for auction'),
  'cyborg-strength': power('ixians', 'IX-4', 'cyborg strength'),
  'suboid-exchange': power('ixians', 'IX-5', 'exchanging suboids for cyborgs'),
  'cyborg-range': power('ixians', 'IX-6', 'cyborg range'),
  'stronghold-move': power('ixians', 'IX-14', 'moving the Hidden Mobile Stronghold'),
  'ally-replacement': power('ixians', 'IX-19', "the ally's replacement card"),
  technology: power('ixians', 'IX-21', 'Technology'),
  'face-dancer-swap': power('tleilaxu', 'TLX-12', 'swapping a Face Dancer'),
  'unlimited-revival': power('tleilaxu', 'TLX-13', 'revival without limit'),
  'half-price-revival': power('tleilaxu', 'TLX-13', 'revival at half price'),
  'revival-income': power('tleilaxu', 'TLX-14', 'revival income'),
  'raised-revival-limit': power('tleilaxu', 'TLX-16', 'the revival limit of five'),
  'early-revival': power('tleilaxu', 'TLX-17', 'early revival of a leader'),
  'ally-half-price': power('tleilaxu', 'TLX-19', "the ally's half-price revival"),
  'ghola-making': power('tleilaxu', 'TLX-20', 'making a ghola'),
  'charity-income': power('choam', 'CHOAM-4', 'charity income'),
  inflation: power('choam', 'CHOAM-9', 'Inflation'),
  'card-dealing': power('choam', 'CHOAM-19', 'card sales and Worthless effects'),
  'cheap-revival': power('choam', 'CHOAM-35', 'cheap revival without limit'),
  'battle-income': power('choam', 'CHOAM-37', 'income from battle spice'),
  audit: power('choam', 'CHOAM-39', 'the audit'),
  'ally-trade': power('choam', 'CHOAM-43', 'trading a card with the ally'),
  'ally-support': power('choam', 'CHOAM-44', "paying for the ally's forces"),
  'cache-lot': power('richese', 'RICH-6', 'the cache auction'),
  'black-market': power('richese', 'RICH-18', 'the Black Market'),
  'no-field': power('richese', 'RICH-24', 'a No-Field shipment'),
  'card-gift': power('richese', 'RICH-42', 'giving the ally a card'),
  'ambassador-placement': power('ecaz', 'ECAZ-4', 'placing Ambassadors'),
  occupy: power('ecaz', 'ECAZ-41', 'fighting jointly with the ally'),
  'shared-income': power('ecaz', 'ECAZ-48', 'income from a shared stronghold'),
  'ally-ambassador': power('ecaz', 'ECAZ-53', 'an Ambassador for the ally'),
  'terror-placement': power('moritani', 'MORI-3', 'placing a Terror token'),
  'enemy-of-my-enemy': power('moritani', 'MORI-21', 'Enemy of My Enemy'),
  'duke-vidal': power('moritani', 'MORI-25', 'gaining Duke Vidal'),
  'ally-keeps-card': power('moritani', 'MORI-32', "the defeated ally's kept card"),
  'ally-refund': power('fremen', 'HOUSE-19', "the refund of the ally's battle spice"),
};

/** Such as `prescience`. */
export type PowerId = keyof typeof powers;
/** Every power that Karama can cancel, by id, with its owner and its rule. */
export const POWERS: Readonly<Record<PowerId, Power>> = powers;
export const POWER_IDS: readonly PowerId[] = idsOf(powers);
