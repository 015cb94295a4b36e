// Generated from the rule modules by `npx vitest run tools/ids -u`. Do not edit.
import type { LocationId, TerritoryId } from '../data/board.js';
import type { CardId } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import type { LeaderId, TraitorId } from '../data/leaders.js';
import type { PowerId } from '../data/powers.js';
import type { SpiceCardId } from '../data/spice-cards.js';
import type { WorldId } from '../data/worlds.js';
import type { ForceGroup, Tokens } from './atoms.js';
import type { Plan, PlanLeader, Side } from './battle.js';
import type { Scalar } from './json.js';

/** The arguments of each decision. */
export interface Decisions {
  'advisors/declare-battle': Record<string, never>;
  'advisors/flip-on-arrival': { territory: TerritoryId };
  'advisors/intrusion': { territory: TerritoryId };
  'advisors/start': Record<string, never>;
  'ally-keeps-card/choose': Record<string, never>;
  'ambassador-effects/answer': { seat: FactionId; loan: boolean };
  'ambassador-effects/use': {
    token:
      | 'atreides'
      | 'bene-gesserit'
      | 'choam'
      | 'ecaz'
      | 'emperor'
      | 'fremen'
      | 'guild'
      | 'harkonnen'
      | 'ixians'
      | 'richese'
      | 'tleilaxu';
    seat: FactionId;
    entrant: FactionId;
  };
  'ambassadors/place': Record<string, never>;
  'ambassadors/trigger': { entrant: FactionId; territory: TerritoryId };
  'assassinate-leaders/ask': Record<string, never>;
  'atreides-prescience/ask': { seat: FactionId };
  'auction-methods/once-around': Record<string, never>;
  'auction-methods/silent': Record<string, never>;
  'auditor/audit': Record<string, never>;
  'auditor/submit': { cards: number };
  'baliset/block-move': Record<string, never>;
  'battle-spice/offer': { seat: FactionId };
  'battles/choose': Record<string, never>;
  'bene-gesserit-voice/command': { seat: FactionId };
  'bidding/bid': Record<string, never>;
  'bidding/cover-bid': { seat: FactionId };
  'black-market/offer': Record<string, never>;
  'bureaucrat/divert': { payer: FactionId; to: FactionId; of: 'nothing' | 'payment' | 'support' };
  'cache-lot/announce': Record<string, never>;
  'cache-lot/method': Record<string, never>;
  'cache-lot/pick': Record<string, never>;
  'cache-lot/unsold': Record<string, never>;
  'caladan/reinforce': Record<string, never>;
  'captives/capture': Record<string, never>;
  'captives/fate': Record<string, never>;
  'casualties/choose': { seat: FactionId };
  'charity/claim': Record<string, never>;
  'choam-sales/end-of-phase': Record<string, never>;
  'choam-trade/answer': { seat: FactionId };
  'choam/inflate': Record<string, never>;
  'cyborgs/offer': { lost: number };
  'diplomat/copy': { seat: FactionId };
  'diplomat/retreat': { seat: FactionId };
  'discoveries/reveal': { seat: FactionId; location: LocationId };
  'early-revival/answer': { seat: FactionId };
  'early-revival/price': { seat: FactionId };
  'ecaz-karama/ask': Record<string, never>;
  'ecaz-world/assign-duke': Record<string, never>;
  'extortion/demand': { seat: FactionId };
  'extra-revivals/offer': { seat: FactionId };
  'face-dancers/replace': { most: number };
  'face-dancers/reveal': Record<string, never>;
  'family-atomics/window': Record<string, never>;
  'fremen-ally-refund/offer': { seat: FactionId };
  'fremen/grant-revivals': { seat: FactionId };
  'fremen/start': Record<string, never>;
  'giedi-prime/assign': Record<string, never>;
  'great-maker-ride/ride': Record<string, never>;
  'great-maker/vote': { seat: FactionId };
  'grumman-choice/choose': Record<string, never>;
  'hand-swap/give-back': { target: FactionId; count: number };
  'harass-and-withdraw/choose': { seat: FactionId };
  'harkonnen-mulligan/offer': Record<string, never>;
  'harvester/window': Record<string, never>;
  'ixian-bidding/replace': { seat: FactionId };
  'ixian-karama/after-move': { seat: FactionId };
  'ixian-start/choose': Record<string, never>;
  'ixian-stronghold/gather': { route: LocationId[] };
  'ixian-stronghold/move': Record<string, never>;
  'ixian-stronghold/place': Record<string, never>;
  'joint-battles/choose-losses': Record<string, never>;
  'joint-battles/name-lead': Record<string, never>;
  'jubba-cloak/shelter': Record<string, never>;
  'juice-of-sapho/window': Record<string, never>;
  'junction/offer': { seat: FactionId };
  'kaitain/discard': Record<string, never>;
  'karama/window': Record<string, never>;
  'kull-wahad/block-karama': Record<string, never>;
  'la-la-la/block-revival': Record<string, never>;
  'makers/call': Record<string, never>;
  'makers/place': { card: SpiceCardId | null };
  'mentat-skill/answer': { asker: FactionId; weapon: CardId };
  'mentat-skill/ask': { seat: FactionId };
  'moritani-karama/ask': Record<string, never>;
  'moritani-setup/start': Record<string, never>;
  'move/move': { seat: FactionId; card: CardId | null };
  'navigators/intercept': Record<string, never>;
  'navigators/when': Record<string, never>;
  'nexus-cancel-face-dancer/chance': Record<string, never>;
  'nexus-cancel-traitor/chance': Record<string, never>;
  'nexus-distant-worm/chance': Record<string, never>;
  'nexus-distant-worm/ride': Record<string, never>;
  'nexus-divert-payment/chance': Record<string, never>;
  'nexus-drawing/draw': { seat: FactionId };
  'nexus-drawing/redraw': { seat: FactionId };
  'nexus-emperor-pays/chance': Record<string, never>;
  'nexus-exchange-traitor/reminder': Record<string, never>;
  'nexus-exchange-two-traitors/chance': { seat: FactionId };
  'nexus-flip-advisors/reminder': Record<string, never>;
  'nexus-keep-card/chance': Record<string, never>;
  'nexus-keep-price/chance': Record<string, never>;
  'nexus-prescience/chance': Record<string, never>;
  'nexus-replace-card/chance': Record<string, never>;
  'nexus-second-element/chance': Record<string, never>;
  'nexus-second-shipment/chance': Record<string, never>;
  'nexus-see-card/chance': Record<string, never>;
  'nexus-stop-desert-speed/chance': Record<string, never>;
  'nexus-stop-prescience/chance': Record<string, never>;
  'nexus-stop-purchase/chance': Record<string, never>;
  'nexus-stop-row-look/chance': Record<string, never>;
  'nexus-stop-sardaukar/chance': Record<string, never>;
  'nexus-stop-technology/chance': Record<string, never>;
  'nexus-stop-voice/chance': Record<string, never>;
  'nexus-stop-worm-rides/chance': Record<string, never>;
  'nexus-survive-worms/chance': Record<string, never>;
  'nexus-take-payment/chance': Record<string, never>;
  'nexus-traitors/put-back': { seat: FactionId; cards: number; rule: string };
  'nexus-voice/chance': Record<string, never>;
  'nexus/answer': { seat: FactionId; from: FactionId };
  'nexus/go': { seat: FactionId };
  'no-field-shipment/offer': { seat: FactionId };
  'nullentropy-box/choose': { seat: FactionId };
  'occupier-income/share': { seat: FactionId; most: number };
  'plan/plan': Record<string, never>;
  'played-cards/keep': { seat: FactionId };
  'portable-snooper/window': Record<string, never>;
  'prediction/predict': Record<string, never>;
  'prescience/answer': { asker: FactionId; target: FactionId; element: 'defense' | 'dial' | 'leader' | 'weapon' };
  'reinforcements/choose': { seat: FactionId };
  'residual-poison/window': Record<string, never>;
  'revival-grants/discount': { seat: FactionId };
  'revival-grants/limit': { seat: FactionId };
  'revival/turn': { seat: FactionId };
  'rihani-decipherer/exchange': { seat: FactionId };
  'row-look/put-back': { seat: FactionId };
  'sandmaster/gather': { seat: FactionId; hauls: TerritoryId[][] };
  'semuta-drug/window': { discards: { seat: FactionId; card: CardId }[] };
  'setup/traitor': Record<string, never>;
  'shipment/ship': { seat: FactionId };
  'sites/enter': { seat: FactionId; site: TerritoryId };
  'sites/steer-storm': { seat: FactionId };
  'skills-at-work/hide': { seat: FactionId; leader: LeaderId };
  'skills/choose': Record<string, never>;
  'skills/choose-again': { seat: FactionId; leader: LeaderId };
  'skills/draw': { seat: FactionId; leader: LeaderId };
  'smuggler/smuggle': Record<string, never>;
  'southern-hemisphere/deploy': { most: number };
  'spice-split/answer': { location: LocationId; share: number };
  'spice-split/propose': { location: LocationId };
  'spiritual-advisors/accompany': { location: LocationId };
  'stashes/discard': { seat: FactionId };
  'stone-burner/choose': { seat: FactionId };
  'storm-lore/choose-losses': { location: LocationId; caught: Tokens; rule: string };
  'storm/dial': Record<string, never>;
  'stronghold-cards/borrow': { seat: FactionId };
  'suk-graduate/rescue': { seat: FactionId; lost: ForceGroup[]; inPerson: boolean };
  'tech-tokens/take': { seat: FactionId };
  'technology/offer': Record<string, never>;
  'terror-effects/make-room': Record<string, never>;
  'terror-effects/robbery': { seat: FactionId };
  'terror-effects/sabotage': { seat: FactionId };
  'terror-effects/sneak-attack': { territory: TerritoryId };
  'terror-tokens/placement': Record<string, never>;
  'terror/answer': { entrant: FactionId; territory: TerritoryId };
  'terror/react': { entrant: FactionId; territory: TerritoryId; offer: 'cancelled' | 'open' | 'refused' };
  'tleilax/send': { most: number };
  'tleilaxu-karama/window': Record<string, never>;
  'tleilaxu/offer-swap': Record<string, never>;
  'tooth-and-artillery/tooth': { seat: FactionId };
  'traitors/call': Record<string, never>;
  'trip-to-gamont/trip': Record<string, never>;
  'truthtrance/answer': {
    seat: FactionId;
    question: {
      statements: {
        faction?: FactionId;
        leader?: 'cheap-hero' | 'cheap-hero-traitor' | LeaderId;
        card?: CardId;
        class?:
          | 'defense'
          | 'poison-defense'
          | 'poison-weapon'
          | 'projectile-defense'
          | 'projectile-weapon'
          | 'special'
          | 'weapon'
          | 'worthless';
        spiceCard?: SpiceCardId;
        territory?: TerritoryId;
        kind?: string;
        amount?: number;
        upTo?: number;
        id: string;
        not: boolean;
      }[];
      join: 'and' | 'or';
    };
  };
  'tupile/discard-down': { seat: FactionId };
  'undialed/say': { seat: FactionId };
  'weather-control/window': Record<string, never>;
  'windows/open': { moment: 'after-lots' | 'battle' | 'lot' | 'phase' | 'plans' | 'shipment-turn' | 'victory' };
  'world-battles/choose-losses': Record<string, never>;
  'worm-riders/protect': { territory: TerritoryId; seat: FactionId };
  'worm-riders/ride': { territory: TerritoryId };
}

/** The types of action that answer each decision. */
export interface Answers {
  'advisors/declare-battle': 'declare-battle' | 'pass';
  'advisors/flip-on-arrival': 'flip-to-fighters' | 'pass';
  'advisors/intrusion': 'flip-to-advisors' | 'pass';
  'advisors/start': 'place-advisor';
  'ally-keeps-card/choose': 'keep-card' | 'pass';
  'ambassador-effects/answer': 'accept-alliance' | 'pass';
  'ambassador-effects/use':
    | 'buy-card'
    | 'exchange-card'
    | 'gain-duke'
    | 'move-anywhere'
    | 'name-ambassador'
    | 'offer-alliance'
    | 'pass'
    | 'revive-forces'
    | 'revive-leader'
    | 'see-hand'
    | 'see-traitor'
    | 'sell-cards'
    | 'ship-free'
    | 'take-spice';
  'ambassadors/place': 'pass' | 'place-ambassador';
  'ambassadors/trigger': 'pass' | 'trigger-ambassador';
  'assassinate-leaders/ask': 'assassinate' | 'pass';
  'atreides-prescience/ask': 'pass' | 'prescience';
  'auction-methods/once-around': 'bid' | 'pass';
  'auction-methods/silent': 'bid';
  'auditor/audit': 'audit' | 'pass';
  'auditor/submit': 'pass' | 'pay-auditor';
  'baliset/block-move': 'baliset' | 'pass';
  'battle-spice/offer': 'offer-support' | 'pass';
  'battles/choose': 'choose-battle';
  'bene-gesserit-voice/command': 'pass' | 'voice';
  'bidding/bid': 'bid' | 'karama-buy' | 'pass';
  'bidding/cover-bid': 'karama-buy' | 'pass' | 'pay';
  'black-market/offer': 'black-market' | 'pass';
  'bureaucrat/divert': 'divert' | 'pass';
  'cache-lot/announce': 'announce-cache-lot';
  'cache-lot/method': 'auction-method';
  'cache-lot/pick': 'sell-from-cache';
  'cache-lot/unsold': 'remove-unsold' | 'take-unsold';
  'caladan/reinforce': 'add-force' | 'pass';
  'captives/capture': 'capture' | 'pass';
  'captives/fate': 'keep-captive' | 'kill-captive';
  'casualties/choose': 'lose-forces';
  'charity/claim': 'claim-charity' | 'pass';
  'choam-sales/end-of-phase': 'offer-trade' | 'pass' | 'sell-duplicate' | 'sell-worthless';
  'choam-trade/answer': 'accept-trade' | 'pass';
  'choam/inflate': 'inflation' | 'pass';
  'cyborgs/offer': 'exchange-suboids' | 'pass';
  'diplomat/copy': 'copy-defense' | 'pass';
  'diplomat/retreat': 'pass' | 'retreat';
  'discoveries/reveal': 'pass' | 'reveal-discovery';
  'early-revival/answer': 'pass' | 'pay-for-leader';
  'early-revival/price': 'pass' | 'price-leader';
  'ecaz-karama/ask': 'add-difference' | 'pass';
  'ecaz-world/assign-duke': 'assign-duke';
  'extortion/demand': 'pass' | 'pay-extortion';
  'extra-revivals/offer': 'offer-revivals' | 'pass';
  'face-dancers/replace': 'pass' | 'replace-forces';
  'face-dancers/reveal': 'pass' | 'reveal-face-dancer';
  'family-atomics/window': 'family-atomics' | 'pass';
  'fremen-ally-refund/offer': 'grant-refund' | 'pass';
  'fremen/grant-revivals': 'grant-revivals' | 'pass';
  'fremen/start': 'place-forces';
  'giedi-prime/assign': 'assign-bonus-card';
  'great-maker-ride/ride': 'pass' | 'ride';
  'great-maker/vote': 'pass' | 'vote-yes';
  'grumman-choice/choose': 'add-terror' | 'nexus-add-terror' | 'pass' | 'take-back-terror';
  'hand-swap/give-back': 'give-back';
  'harass-and-withdraw/choose': 'withdraw-forces';
  'harkonnen-mulligan/offer': 'pass' | 'redraw-traitors';
  'harvester/window': 'harvester' | 'pass';
  'ixian-bidding/replace': 'pass' | 'replace-card';
  'ixian-karama/after-move': 'karama-stronghold' | 'pass';
  'ixian-start/choose': 'keep-starting-card';
  'ixian-stronghold/gather': 'gather-spice';
  'ixian-stronghold/move': 'move-stronghold' | 'pass';
  'ixian-stronghold/place': 'place-stronghold';
  'joint-battles/choose-losses': 'lose-forces';
  'joint-battles/name-lead': 'name-lead';
  'jubba-cloak/shelter': 'jubba-cloak' | 'pass';
  'juice-of-sapho/window': 'pass';
  'junction/offer': 'offer-routes' | 'pass';
  'kaitain/discard': 'pass' | 'pay-to-discard';
  'karama/window': 'karama-cancel' | 'pass';
  'kull-wahad/block-karama': 'kull-wahad' | 'pass';
  'la-la-la/block-revival': 'la-la-la' | 'pass';
  'makers/call': 'call-worm' | 'pass';
  'makers/place': 'pass' | 'place-worm';
  'mentat-skill/answer': 'show-card';
  'mentat-skill/ask': 'ask-weapon' | 'pass';
  'moritani-karama/ask': 'dictate-cards' | 'pass';
  'moritani-setup/start': 'place-forces';
  'move/move': 'karama-stronghold' | 'kulon' | 'move' | 'move-between-worlds' | 'pass';
  'navigators/intercept': 'pass' | 'stop-shipment';
  'navigators/when': 'go-now' | 'pass';
  'nexus-cancel-face-dancer/chance': 'nexus-cancel-face-dancer' | 'pass';
  'nexus-cancel-traitor/chance': 'nexus-cancel-traitor' | 'pass';
  'nexus-distant-worm/chance': 'nexus-distant-worm' | 'pass';
  'nexus-distant-worm/ride': 'pass' | 'ride';
  'nexus-divert-payment/chance': 'nexus-divert-payment' | 'pass';
  'nexus-drawing/draw': 'draw-nexus-card' | 'pass';
  'nexus-drawing/redraw': 'draw-nexus-card' | 'pass';
  'nexus-emperor-pays/chance': 'nexus-emperor-pays' | 'pass';
  'nexus-exchange-traitor/reminder': 'pass';
  'nexus-exchange-two-traitors/chance': 'nexus-exchange-two-traitors' | 'pass';
  'nexus-flip-advisors/reminder': 'pass';
  'nexus-keep-card/chance': 'nexus-keep-card' | 'pass';
  'nexus-keep-price/chance': 'nexus-keep-price' | 'pass';
  'nexus-prescience/chance': 'nexus-prescience' | 'pass';
  'nexus-replace-card/chance': 'nexus-replace-card' | 'pass';
  'nexus-second-element/chance': 'nexus-second-element' | 'pass';
  'nexus-second-shipment/chance': 'nexus-second-shipment' | 'pass';
  'nexus-see-card/chance': 'nexus-see-card' | 'pass';
  'nexus-stop-desert-speed/chance': 'nexus-stop-desert-speed' | 'pass';
  'nexus-stop-prescience/chance': 'nexus-stop-prescience' | 'pass';
  'nexus-stop-purchase/chance': 'nexus-stop-purchase' | 'pass';
  'nexus-stop-row-look/chance': 'nexus-stop-row-look' | 'pass';
  'nexus-stop-sardaukar/chance': 'nexus-stop-sardaukar' | 'pass';
  'nexus-stop-technology/chance': 'nexus-stop-technology' | 'pass';
  'nexus-stop-voice/chance': 'nexus-stop-voice' | 'pass';
  'nexus-stop-worm-rides/chance': 'nexus-stop-worm-rides' | 'pass';
  'nexus-survive-worms/chance': 'nexus-survive-worms' | 'pass';
  'nexus-take-payment/chance': 'nexus-take-payment' | 'pass';
  'nexus-traitors/put-back': 'return-traitors';
  'nexus-voice/chance': 'nexus-voice' | 'pass';
  'nexus/answer': 'accept-alliance' | 'pass';
  'nexus/go': 'break-alliance' | 'offer-alliance' | 'pass';
  'no-field-shipment/offer': 'offer-no-field' | 'pass';
  'nullentropy-box/choose': 'take-discard';
  'occupier-income/share': 'pass' | 'share-income';
  'plan/plan': 'plan';
  'played-cards/keep': 'keep-cards';
  'portable-snooper/window': 'pass' | 'portable-snooper';
  'prediction/predict': 'predict';
  'prescience/answer': 'answer-card' | 'answer-dial' | 'answer-leader';
  'reinforcements/choose': 'lose-forces';
  'residual-poison/window': 'pass' | 'residual-poison';
  'revival-grants/discount': 'halve-revival-price' | 'pass';
  'revival-grants/limit': 'pass' | 'raise-revival-limit';
  'revival/turn':
    | 'nexus-extra-revivals'
    | 'nexus-free-revivals'
    | 'nexus-revive'
    | 'pass'
    | 'request-leader'
    | 'revive-extra'
    | 'revive-forces'
    | 'revive-leader';
  'rihani-decipherer/exchange': 'exchange-traitor' | 'pass';
  'row-look/put-back': 'put-back';
  'sandmaster/gather': 'gather-spice' | 'pass';
  'semuta-drug/window': 'pass' | 'semuta-drug';
  'setup/traitor': 'keep-traitor';
  'shipment/ship': 'karama-stronghold' | 'kulon' | 'pass' | 'ship';
  'sites/enter': 'enter-site' | 'pass';
  'sites/steer-storm': 'pass' | 'steer-storm';
  'skills-at-work/hide': 'hide-leader' | 'pass';
  'skills/choose': 'assign-skill';
  'skills/choose-again': 'assign-skill';
  'skills/draw': 'draw-skills' | 'pass';
  'smuggler/smuggle': 'pass' | 'smuggle';
  'southern-hemisphere/deploy': 'pass' | 'place-fedaykin';
  'spice-split/answer': 'accept-split' | 'pass';
  'spice-split/propose': 'propose-split';
  'spiritual-advisors/accompany': 'pass' | 'send-advisor';
  'stashes/discard': 'discard';
  'stone-burner/choose': 'stone-burner';
  'storm-lore/choose-losses': 'lose-forces';
  'storm/dial': 'dial-storm';
  'stronghold-cards/borrow': 'borrow-advantage';
  'suk-graduate/rescue': 'rescue';
  'tech-tokens/take': 'take-tech-token';
  'technology/offer': 'pass' | 'swap-lot';
  'terror-effects/make-room': 'discard-card';
  'terror-effects/robbery': 'rob-card' | 'rob-spice';
  'terror-effects/sabotage': 'pass' | 'plant-card';
  'terror-effects/sneak-attack': 'pass' | 'sneak-attack';
  'terror-tokens/placement': 'move-terror' | 'nexus-place-terror' | 'pass' | 'place-terror';
  'terror/answer': 'accept-alliance' | 'pass';
  'terror/react': 'offer-alliance' | 'pass' | 'reveal-terror';
  'tleilax/send': 'pass' | 'send-revived';
  'tleilaxu-karama/window': 'pass' | 'stop-revival';
  'tleilaxu/offer-swap': 'pass' | 'swap-face-dancer';
  'tooth-and-artillery/tooth': 'pass' | 'use-poison-tooth';
  'traitors/call': 'call-for-ally' | 'call-traitor' | 'pass';
  'trip-to-gamont/trip': 'pass' | 'trip-to-gamont';
  'truthtrance/answer': 'answer-truthtrance';
  'tupile/discard-down': 'discard-down';
  'undialed/say': 'name-dialed';
  'weather-control/window': 'pass' | 'weather-control';
  'windows/open': 'amal' | 'karama-shipment' | 'pass' | 'see-plan' | 'thumper' | 'trip-to-gamont';
  'world-battles/choose-losses': 'lose-forces';
  'worm-riders/protect': 'pass' | 'protect-ally';
  'worm-riders/ride': 'pass' | 'ride';
}

/** The fields of each type of action. */
export interface Actions {
  'accept-alliance': { type: 'accept-alliance' };
  'accept-deal': { type: 'accept-deal'; from: FactionId };
  'accept-split': { type: 'accept-split' };
  'accept-trade': { type: 'accept-trade'; card: CardId | null };
  'add-difference': { type: 'add-difference'; card?: CardId | null };
  'add-force': { type: 'add-force'; to: LocationId };
  'add-terror': { type: 'add-terror'; token: Scalar; to: TerritoryId };
  allowance: { type: 'allowance'; amount: number };
  amal: { type: 'amal' };
  'announce-cache-lot': { type: 'announce-cache-lot'; place: 'first' | 'last' };
  'answer-card': { type: 'answer-card'; answer: CardId | null };
  'answer-dial': { type: 'answer-dial'; answer: Scalar };
  'answer-leader': { type: 'answer-leader'; answer: PlanLeader };
  'answer-truthtrance': { type: 'answer-truthtrance'; answer: boolean };
  'ask-weapon': { type: 'ask-weapon'; weapon: CardId | null };
  assassinate: { type: 'assassinate'; leader: TraitorId | 'cheap-hero' | null };
  'assign-bonus-card': { type: 'assign-bonus-card'; to: FactionId };
  'assign-duke': { type: 'assign-duke'; to: FactionId };
  'assign-skill':
    | { type: 'assign-skill'; skill: Scalar }
    | { type: 'assign-skill'; skill: Scalar; leader: TraitorId | 'cheap-hero' | null };
  'auction-method': {
    type: 'auction-method';
    method: 'once-around' | 'silent';
    direction?: 'clockwise' | 'counterclockwise';
  };
  audit: { type: 'audit' };
  baliset: { type: 'baliset'; card?: CardId | null };
  bid:
    | { type: 'bid'; amount: number; allyPays?: number }
    | { type: 'bid'; amount: number; karama?: CardId | null; allyPays?: number };
  'black-market': {
    type: 'black-market';
    card: CardId | null;
    method: 'normal' | 'once-around' | 'silent';
    direction?: 'clockwise' | 'counterclockwise';
    claim?: CardId | null;
  };
  'borrow-advantage': { type: 'borrow-advantage'; stronghold: TerritoryId };
  'break-alliance': { type: 'break-alliance' };
  bribe: { type: 'bribe'; to: FactionId; amount: number };
  'buy-card': { type: 'buy-card' };
  'buy-from-cache': { type: 'buy-from-cache'; card?: CardId | null; take: CardId | null };
  'call-for-ally': { type: 'call-for-ally' };
  'call-traitor': { type: 'call-traitor' };
  'call-worm': { type: 'call-worm'; card?: CardId | null; territory: TerritoryId };
  capture: { type: 'capture' };
  'cash-in': { type: 'cash-in'; card?: CardId | null; cards: CardId[] };
  'choose-battle': { type: 'choose-battle'; territory: TerritoryId; opponent: FactionId };
  'claim-charity': { type: 'claim-charity' };
  'copy-defense': { type: 'copy-defense'; card: CardId | null };
  'declare-battle': { type: 'declare-battle'; territory: TerritoryId };
  'decline-deal': { type: 'decline-deal'; from: FactionId; reason?: string };
  'dial-storm': { type: 'dial-storm'; number: number };
  'dictate-cards': { type: 'dictate-cards'; card?: CardId | null; discard?: CardId[]; keep?: CardId[] };
  discard: { type: 'discard'; card: CardId | null };
  'discard-card': { type: 'discard-card'; card: CardId | null };
  'discard-down': { type: 'discard-down'; cards: CardId[] };
  distrans: { type: 'distrans'; card: CardId | null; to: FactionId };
  divert: { type: 'divert' };
  'draw-nexus-card': { type: 'draw-nexus-card' };
  'draw-skills': { type: 'draw-skills' };
  'enter-site': { type: 'enter-site'; forces: Record<string, number> };
  'exchange-card': { type: 'exchange-card'; card: CardId | null };
  'exchange-suboids': { type: 'exchange-suboids'; forces: Record<string, number> };
  'exchange-traitor': {
    type: 'exchange-traitor';
    keep: TraitorId | 'cheap-hero' | null;
    giveUp: TraitorId | 'cheap-hero' | null;
  };
  'family-atomics': { type: 'family-atomics' };
  'flip-to-advisors': { type: 'flip-to-advisors' };
  'flip-to-fighters': { type: 'flip-to-fighters' };
  'gain-duke': { type: 'gain-duke' };
  'gather-spice':
    { type: 'gather-spice'; spice?: Record<string, number> } | { type: 'gather-spice'; territories: TerritoryId[] };
  'ghola-forces': { type: 'ghola-forces'; forces: Record<string, number> };
  'ghola-leader': { type: 'ghola-leader'; leader: TraitorId | 'cheap-hero' | null };
  gift: { type: 'gift'; amount: number };
  'give-back': { type: 'give-back'; cards: CardId[] };
  'give-richese-card': { type: 'give-richese-card'; card: CardId | null };
  'go-now': { type: 'go-now' };
  'grant-refund': { type: 'grant-refund' };
  'grant-revivals': { type: 'grant-revivals' };
  'halve-revival-price': { type: 'halve-revival-price' };
  harvester: { type: 'harvester' };
  'hide-leader': { type: 'hide-leader' };
  inflation: { type: 'inflation'; side: 'cancel' | 'double' };
  'jubba-cloak': { type: 'jubba-cloak'; card?: CardId | null; territory: TerritoryId };
  'juice-of-sapho': { type: 'juice-of-sapho'; effect: Scalar };
  'karama-buy': { type: 'karama-buy'; card?: CardId | null };
  'karama-cancel': { type: 'karama-cancel'; card?: CardId | null };
  'karama-revive-forces': { type: 'karama-revive-forces'; card?: CardId | null; forces: Record<string, number> };
  'karama-revive-leader': {
    type: 'karama-revive-leader';
    card?: CardId | null;
    leader: TraitorId | 'cheap-hero' | null;
  };
  'karama-shipment': { type: 'karama-shipment'; card?: CardId | null };
  'karama-stronghold': { type: 'karama-stronghold'; card?: CardId | null; route: LocationId[] };
  'keep-captive': { type: 'keep-captive' };
  'keep-card': { type: 'keep-card'; card: CardId | null };
  'keep-cards': { type: 'keep-cards'; cards: CardId[] };
  'keep-starting-card': { type: 'keep-starting-card'; card: CardId | null };
  'keep-traitor': { type: 'keep-traitor'; traitor: TraitorId | 'cheap-hero' | null };
  'kill-captive': { type: 'kill-captive' };
  'kull-wahad': { type: 'kull-wahad'; card?: CardId | null };
  kulon: { type: 'kulon'; card?: CardId | null };
  'la-la-la': { type: 'la-la-la'; card?: CardId | null };
  'lose-forces': { type: 'lose-forces'; forces: Record<string, number> };
  move: {
    type: 'move';
    from: TerritoryId;
    to: LocationId;
    forces: Record<string, number>;
    alsoFrom?: TerritoryId | null;
    flight?: 'double' | 'long' | null;
    ornithopterToken?: boolean;
  };
  'move-anywhere': { type: 'move-anywhere'; from: TerritoryId; to: LocationId; forces: Record<string, number> };
  'move-between-worlds': { type: 'move-between-worlds'; to: LocationId; forces: Record<string, number> };
  'move-stronghold': { type: 'move-stronghold'; route: LocationId[] };
  'move-terror': { type: 'move-terror'; token: Scalar; to: TerritoryId };
  'name-ambassador': { type: 'name-ambassador'; token: FactionId };
  'name-dialed': { type: 'name-dialed'; forces: Record<string, number> };
  'name-lead': { type: 'name-lead'; lead: FactionId };
  'nexus-add-terror': { type: 'nexus-add-terror'; token: Scalar; to: TerritoryId };
  'nexus-ask-about-traitors': { type: 'nexus-ask-about-traitors'; target: FactionId };
  'nexus-cancel-face-dancer': { type: 'nexus-cancel-face-dancer' };
  'nexus-cancel-traitor': { type: 'nexus-cancel-traitor' };
  'nexus-count-as-sardaukar': { type: 'nexus-count-as-sardaukar' };
  'nexus-distant-worm': { type: 'nexus-distant-worm' };
  'nexus-divert-payment': { type: 'nexus-divert-payment' };
  'nexus-emperor-pays': { type: 'nexus-emperor-pays' };
  'nexus-exchange-traitor': { type: 'nexus-exchange-traitor' };
  'nexus-exchange-two-traitors': { type: 'nexus-exchange-two-traitors' };
  'nexus-extra-revivals': { type: 'nexus-extra-revivals'; forces: Record<string, number> };
  'nexus-flip-advisors': { type: 'nexus-flip-advisors'; territories: TerritoryId[] };
  'nexus-free-revivals': { type: 'nexus-free-revivals' };
  'nexus-keep-card': { type: 'nexus-keep-card'; card: CardId | null };
  'nexus-keep-price': { type: 'nexus-keep-price' };
  'nexus-place-terror': { type: 'nexus-place-terror'; token: Scalar; to: TerritoryId };
  'nexus-prescience': { type: 'nexus-prescience'; element: Scalar };
  'nexus-random-discard': { type: 'nexus-random-discard' };
  'nexus-remove-terror': { type: 'nexus-remove-terror'; territory: TerritoryId };
  'nexus-renew-face-dancers': { type: 'nexus-renew-face-dancers' };
  'nexus-replace-card': { type: 'nexus-replace-card' };
  'nexus-revive': { type: 'nexus-revive'; leader?: TraitorId | 'cheap-hero' | null; forces?: Record<string, number> };
  'nexus-second-element': { type: 'nexus-second-element'; element: Scalar };
  'nexus-second-shipment': { type: 'nexus-second-shipment' };
  'nexus-see-card': { type: 'nexus-see-card' };
  'nexus-sell-worthless': { type: 'nexus-sell-worthless'; card: CardId | null };
  'nexus-send-ally-home': { type: 'nexus-send-ally-home'; territory: TerritoryId };
  'nexus-stop-desert-speed': { type: 'nexus-stop-desert-speed' };
  'nexus-stop-prescience': { type: 'nexus-stop-prescience' };
  'nexus-stop-purchase': { type: 'nexus-stop-purchase' };
  'nexus-stop-row-look': { type: 'nexus-stop-row-look' };
  'nexus-stop-sardaukar': { type: 'nexus-stop-sardaukar' };
  'nexus-stop-technology': { type: 'nexus-stop-technology' };
  'nexus-stop-voice': { type: 'nexus-stop-voice' };
  'nexus-stop-worm-rides': { type: 'nexus-stop-worm-rides' };
  'nexus-strong-suboids': { type: 'nexus-strong-suboids' };
  'nexus-survive-worms': { type: 'nexus-survive-worms' };
  'nexus-take-duke': { type: 'nexus-take-duke' };
  'nexus-take-payment': { type: 'nexus-take-payment' };
  'nexus-voice': { type: 'nexus-voice'; order: 'must-not-play' | 'must-play'; entry: Scalar };
  'nullentropy-box': { type: 'nullentropy-box' };
  'offer-alliance':
    { type: 'offer-alliance' } | { type: 'offer-alliance'; loan?: boolean } | { type: 'offer-alliance'; to: FactionId };
  'offer-deal': {
    type: 'offer-deal';
    to: FactionId;
    pay?: number;
    disclose?: string[];
    promise?: Scalar;
    promiseFaction?: FactionId | null;
    promiseLeader?: TraitorId | 'cheap-hero' | null;
    promiseCard?: CardId | null;
    promiseClass?: Scalar;
    promiseSpiceCard?: SpiceCardId | null;
    promiseTerritory?: TerritoryId | null;
    promiseKind?: Scalar;
    promiseAmount?: number;
    promiseUpTo?: number;
    promiseNot?: boolean;
    alsoPromise?: Scalar;
    alsoPromiseFaction?: FactionId | null;
    alsoPromiseLeader?: TraitorId | 'cheap-hero' | null;
    alsoPromiseCard?: CardId | null;
    alsoPromiseClass?: Scalar;
    alsoPromiseSpiceCard?: SpiceCardId | null;
    alsoPromiseTerritory?: TerritoryId | null;
    alsoPromiseKind?: Scalar;
    alsoPromiseAmount?: number;
    alsoPromiseUpTo?: number;
    alsoPromiseNot?: boolean;
    theyPay?: number;
    theyDisclose?: string[];
    theyPromise?: Scalar;
    theyPromiseFaction?: FactionId | null;
    theyPromiseLeader?: TraitorId | 'cheap-hero' | null;
    theyPromiseCard?: CardId | null;
    theyPromiseClass?: Scalar;
    theyPromiseSpiceCard?: SpiceCardId | null;
    theyPromiseTerritory?: TerritoryId | null;
    theyPromiseKind?: Scalar;
    theyPromiseAmount?: number;
    theyPromiseUpTo?: number;
    theyPromiseNot?: boolean;
    theyAlsoPromise?: Scalar;
    theyAlsoPromiseFaction?: FactionId | null;
    theyAlsoPromiseLeader?: TraitorId | 'cheap-hero' | null;
    theyAlsoPromiseCard?: CardId | null;
    theyAlsoPromiseClass?: Scalar;
    theyAlsoPromiseSpiceCard?: SpiceCardId | null;
    theyAlsoPromiseTerritory?: TerritoryId | null;
    theyAlsoPromiseKind?: Scalar;
    theyAlsoPromiseAmount?: number;
    theyAlsoPromiseUpTo?: number;
    theyAlsoPromiseNot?: boolean;
    text?: string;
  };
  'offer-no-field': { type: 'offer-no-field'; token: Scalar };
  'offer-revivals': { type: 'offer-revivals'; amount: number };
  'offer-routes': { type: 'offer-routes'; rate: 'full' | 'half' };
  'offer-support': { type: 'offer-support'; amount: number };
  'offer-trade': { type: 'offer-trade'; card: CardId | null };
  pass: { type: 'pass' };
  pay: { type: 'pay'; allyPays?: number };
  'pay-auditor': { type: 'pay-auditor' };
  'pay-extortion': { type: 'pay-extortion' };
  'pay-for-leader': { type: 'pay-for-leader' };
  'pay-to-discard': { type: 'pay-to-discard'; cards: CardId[] };
  'place-advisor': { type: 'place-advisor'; to: LocationId };
  'place-ambassador': { type: 'place-ambassador'; token: FactionId; territory: TerritoryId };
  'place-fedaykin': { type: 'place-fedaykin'; to: LocationId; count: number };
  'place-forces':
    | { type: 'place-forces'; elite?: Record<string, number>; regular: Record<string, number> }
    | { type: 'place-forces'; to: LocationId };
  'place-stronghold': { type: 'place-stronghold'; location: LocationId };
  'place-terror': { type: 'place-terror'; token: Scalar; to: TerritoryId };
  'place-worm': { type: 'place-worm'; territory: TerritoryId };
  plan: {
    type: 'plan';
    leader: PlanLeader;
    weapon?: CardId | null;
    defense?: CardId | null;
    spice?: number;
    dial: number;
    allySpice?: number;
    bankerSpice?: number;
    kwisatzHaderach?: boolean;
  };
  'plant-card': { type: 'plant-card'; card: CardId | null };
  'portable-snooper': { type: 'portable-snooper' };
  predict: { type: 'predict'; faction: FactionId; turn: number };
  prescience: { type: 'prescience'; element: Scalar };
  'price-leader': { type: 'price-leader'; price: number };
  'propose-split': { type: 'propose-split'; share: number };
  'protect-ally': { type: 'protect-ally' };
  'put-back': { type: 'put-back'; card: CardId | null; end: 'bottom' | 'top' };
  'question-faction': { type: 'question-faction'; target: FactionId; kind: 'defense' | 'weapon' };
  'raise-revival-limit': { type: 'raise-revival-limit' };
  recruits: { type: 'recruits' };
  'redraw-traitors': { type: 'redraw-traitors' };
  'release-promise': { type: 'release-promise'; promise: string };
  'remove-unsold': { type: 'remove-unsold' };
  'replace-card': { type: 'replace-card' };
  'replace-forces': { type: 'replace-forces'; to: LocationId; forces: Record<string, number> };
  'request-leader': { type: 'request-leader'; leader: TraitorId | 'cheap-hero' | null };
  rescue: { type: 'rescue'; forces: Record<string, number>; stays?: string | null };
  'residual-poison': { type: 'residual-poison' };
  retreat: { type: 'retreat'; to: LocationId; forces: Record<string, number> };
  'return-traitors': { type: 'return-traitors'; traitors: (TraitorId | 'cheap-hero')[] };
  'reveal-discovery': { type: 'reveal-discovery' };
  'reveal-face-dancer': { type: 'reveal-face-dancer' };
  'reveal-no-field': { type: 'reveal-no-field' };
  'reveal-terror': { type: 'reveal-terror'; token?: Scalar };
  'revive-extra': { type: 'revive-extra'; forces: Record<string, number> };
  'revive-forces':
    | { type: 'revive-forces'; forces: Record<string, number> }
    | { type: 'revive-forces'; forces: Record<string, number>; freeElite?: number };
  'revive-leader': { type: 'revive-leader'; leader: TraitorId | 'cheap-hero' | null };
  ride:
    | { type: 'ride'; from: TerritoryId; to: LocationId; forces: Record<string, number> }
    | { type: 'ride'; to: LocationId; forces: Record<string, number> };
  'rob-card': { type: 'rob-card' };
  'rob-spice': { type: 'rob-spice' };
  'see-hand': { type: 'see-hand' };
  'see-plan': { type: 'see-plan'; card?: CardId | null; target: FactionId };
  'see-traitor': { type: 'see-traitor' };
  'sell-cards': { type: 'sell-cards'; cards: CardId[] };
  'sell-duplicate': { type: 'sell-duplicate'; card: CardId | null };
  'sell-from-cache': { type: 'sell-from-cache'; card: CardId | null };
  'sell-worthless': { type: 'sell-worthless'; card: CardId | null };
  'semuta-drug': { type: 'semuta-drug'; card: CardId | null };
  'send-advisor': { type: 'send-advisor'; to: LocationId; count?: number };
  'send-revived': { type: 'send-revived'; to: LocationId; count: number };
  'share-income': { type: 'share-income'; amount: number };
  ship: {
    type: 'ship';
    route?: Scalar;
    from?: TerritoryId | null;
    to: LocationId;
    karama?: CardId | null;
    forces: Record<string, number>;
    allyPays?: number;
    guildCard?: boolean;
    revealedToken?: Scalar;
    token?: Scalar;
  };
  'ship-free': { type: 'ship-free'; to: LocationId; forces: Record<string, number> };
  show: { type: 'show'; secrets: string[] };
  'show-card': { type: 'show-card'; card: CardId | null };
  smuggle: { type: 'smuggle'; force?: string | null };
  'sneak-attack': { type: 'sneak-attack'; to: LocationId; forces: Record<string, number> };
  'steer-storm': { type: 'steer-storm'; change: Scalar };
  'stone-burner': { type: 'stone-burner'; leaders: 'kill' | 'spare' };
  'stop-revival': { type: 'stop-revival'; card?: CardId | null };
  'stop-shipment': { type: 'stop-shipment'; card?: CardId | null };
  'swap-face-dancer': { type: 'swap-face-dancer'; traitor: TraitorId | 'cheap-hero' | null };
  'swap-hands': { type: 'swap-hands'; card?: CardId | null; target: FactionId; count: number };
  'swap-lot': { type: 'swap-lot'; card: CardId | null };
  'take-back-terror': { type: 'take-back-terror'; token: Scalar };
  'take-discard': { type: 'take-discard'; card: CardId | null };
  'take-spice': { type: 'take-spice' };
  'take-tech-token': { type: 'take-tech-token'; token: Scalar };
  'take-unsold': { type: 'take-unsold' };
  thumper: { type: 'thumper' };
  'trigger-ambassador': { type: 'trigger-ambassador'; beneficiary?: FactionId | null };
  'trip-to-gamont': { type: 'trip-to-gamont'; card?: CardId | null; faction: FactionId; force: string };
  truthtrance: {
    type: 'truthtrance';
    play?: CardId | null;
    target: FactionId;
    statement?: Scalar;
    faction?: FactionId | null;
    leader?: TraitorId | 'cheap-hero' | null;
    card?: CardId | null;
    class?: Scalar;
    spiceCard?: SpiceCardId | null;
    territory?: TerritoryId | null;
    kind?: Scalar;
    amount?: number;
    upTo?: number;
    not?: boolean;
    join?: 'and' | 'or' | null;
    second?: Scalar;
    secondFaction?: FactionId | null;
    secondLeader?: TraitorId | 'cheap-hero' | null;
    secondCard?: CardId | null;
    secondClass?: Scalar;
    secondSpiceCard?: SpiceCardId | null;
    secondTerritory?: TerritoryId | null;
    secondKind?: Scalar;
    secondAmount?: number;
    secondUpTo?: number;
    secondNot?: boolean;
  };
  'use-poison-tooth': { type: 'use-poison-tooth' };
  voice: { type: 'voice'; order: 'must-not-play' | 'must-play'; entry: Scalar };
  'vote-yes': { type: 'vote-yes' };
  'weather-control': { type: 'weather-control'; distance: number };
  'withdraw-deal': { type: 'withdraw-deal'; to: FactionId };
  'withdraw-forces': { type: 'withdraw-forces'; forces: Record<string, number> };
}

/** The data of each type of event. */
export interface Events {
  'advisor-placed': { location: string };
  'alliance-declined': { seat: FactionId };
  'alliance-ended': { seats: FactionId[] };
  'alliance-formed': { seats: FactionId[] };
  'alliance-offered': { seat: FactionId; to: FactionId };
  'allowance-set': { amount: number; seat: FactionId };
  'ally-paid': { amount: number; seat: FactionId };
  'ally-sent-home': { forces: ForceGroup[]; seat: FactionId; territory: string };
  'ally-supported': { amount: number };
  'amal-levied': Record<string, never>;
  'amal-paid': { amount: number; seat: FactionId };
  'ambassador-drew-card': { rule: string; seat: FactionId };
  'ambassador-named': {
    token:
      | 'atreides'
      | 'bene-gesserit'
      | 'choam'
      | 'ecaz'
      | 'emperor'
      | 'fremen'
      | 'guild'
      | 'harkonnen'
      | 'ixians'
      | 'richese'
      | 'tleilaxu';
  };
  'ambassador-offered-alliance': { loan: boolean; to: FactionId };
  'ambassador-placed': {
    territory: string;
    token:
      | 'atreides'
      | 'bene-gesserit'
      | 'choam'
      | 'ecaz'
      | 'emperor'
      | 'fremen'
      | 'guild'
      | 'harkonnen'
      | 'ixians'
      | 'richese'
      | 'tleilaxu';
  };
  'ambassador-recalled': {
    territory: string;
    token:
      | 'atreides'
      | 'bene-gesserit'
      | 'choam'
      | 'ecaz'
      | 'emperor'
      | 'fremen'
      | 'guild'
      | 'harkonnen'
      | 'ixians'
      | 'richese'
      | 'tleilaxu';
  };
  'ambassador-refused': { seat: FactionId };
  'ambassador-saw-hand': { cards: CardId[]; entrant: FactionId; seat: FactionId };
  'ambassador-saw-traitor': { entrant: FactionId; seat: FactionId; traitor: 'cheap-hero-traitor' | LeaderId };
  'ambassador-triggered': {
    beneficiary: FactionId;
    entrant: FactionId;
    territory: string;
    token:
      | 'atreides'
      | 'bene-gesserit'
      | 'choam'
      | 'ecaz'
      | 'emperor'
      | 'fremen'
      | 'guild'
      | 'harkonnen'
      | 'ixians'
      | 'richese'
      | 'tleilaxu';
  };
  'ambassadors-drawn': {
    tokens: (
      | 'atreides'
      | 'bene-gesserit'
      | 'choam'
      | 'ecaz'
      | 'emperor'
      | 'fremen'
      | 'guild'
      | 'harkonnen'
      | 'ixians'
      | 'richese'
      | 'tleilaxu'
    )[];
  };
  'assassin-replaced': { traitor: 'cheap-hero-traitor' | LeaderId };
  'assassin-retired': { leader: LeaderId };
  'assassin-sent': { dead: boolean; leader: LeaderId };
  'assassination-forfeited': Record<string, never>;
  'atomics-aftermath': { territory: string };
  'auction-restarted': { seat: FactionId };
  'audited-cards': { cards: CardId[]; of: FactionId; rule: string; seat: FactionId };
  'banker-earned': { seat: FactionId };
  'battle-chosen': { aggressor: FactionId; defender: FactionId; territory: string };
  'battle-resolved': {
    kind: 'explosion' | 'totals' | 'traitor' | 'two-traitors';
    led?: number[];
    sides: Side[];
    territory: string;
    winner: FactionId | null;
  };
  bid: { amount: number; seat: FactionId };
  'bid-passed': { seat: FactionId };
  'black-market-offered': {
    claim: CardId | null;
    direction: 'clockwise' | 'counterclockwise';
    method: 'normal' | 'once-around' | 'silent';
  };
  'black-market-unsold': Record<string, never>;
  'bonus-card-drawn': Record<string, never>;
  'bonus-card-seized': { seat: FactionId };
  'bought-card-replaced': { rule: string; seat: FactionId };
  'cache-card-bought': Record<string, never>;
  'cache-card-shown': { card: CardId; seat: FactionId };
  'cache-card-unsold': { card: CardId; taken: boolean };
  'cache-lot-announced': { place: 'first' | 'last' };
  'cache-method': { direction: 'clockwise' | 'counterclockwise'; method: 'normal' | 'once-around' | 'silent' };
  'caladan-reinforced': { to: string };
  'captive-fate': { kept: boolean };
  'captive-named': { leader: LeaderId };
  'captive-returned': { leader: LeaderId | null; rule: string; to: FactionId };
  'card-given': { rule: string; seat: FactionId; to: FactionId };
  'card-planted': { seat: FactionId };
  'card-played': { card: CardId; rule: string; seat: FactionId };
  'card-put-back': { end: 'bottom' | 'top'; seat: FactionId };
  'card-received': { card: CardId; rule: string; seat: FactionId };
  'cards-dictated': { discard: CardId[]; keep: CardId[]; seat: FactionId };
  'cards-discarded': { cards: CardId[]; rule: string; seat: FactionId };
  'cards-traded': { ally: FactionId };
  'charity-paid': { bonus: number; ordinary: number; payer: FactionId | null; seat: FactionId };
  'deal-declined': { from: FactionId; reason?: string; to: FactionId };
  'deal-made': {
    asks: {
      disclose: ('auction-card' | 'hand' | 'spice' | 'spice-card' | 'storm-card' | 'traitors')[];
      pay: number;
      promises: {
        amount?: number;
        card?: CardId;
        class?:
          | 'defense'
          | 'poison-defense'
          | 'poison-weapon'
          | 'projectile-defense'
          | 'projectile-weapon'
          | 'special'
          | 'weapon'
          | 'worthless';
        faction?: FactionId;
        id: string;
        kind?: string;
        leader?: 'cheap-hero' | 'cheap-hero-traitor' | LeaderId;
        not: boolean;
        spiceCard?: string;
        territory?: string;
        upTo?: number;
      }[];
    };
    from: FactionId;
    gives: {
      disclose: ('auction-card' | 'hand' | 'spice' | 'spice-card' | 'storm-card' | 'traitors')[];
      pay: number;
      promises: {
        amount?: number;
        card?: CardId;
        class?:
          | 'defense'
          | 'poison-defense'
          | 'poison-weapon'
          | 'projectile-defense'
          | 'projectile-weapon'
          | 'special'
          | 'weapon'
          | 'worthless';
        faction?: FactionId;
        id: string;
        kind?: string;
        leader?: 'cheap-hero' | 'cheap-hero-traitor' | LeaderId;
        not: boolean;
        spiceCard?: string;
        territory?: string;
        upTo?: number;
      }[];
    };
    text: string;
    to: FactionId;
    words: string;
  };
  'deal-offered': {
    asks: {
      disclose: ('auction-card' | 'hand' | 'spice' | 'spice-card' | 'storm-card' | 'traitors')[];
      pay: number;
      promises: {
        amount?: number;
        card?: CardId;
        class?:
          | 'defense'
          | 'poison-defense'
          | 'poison-weapon'
          | 'projectile-defense'
          | 'projectile-weapon'
          | 'special'
          | 'weapon'
          | 'worthless';
        faction?: FactionId;
        id: string;
        kind?: string;
        leader?: 'cheap-hero' | 'cheap-hero-traitor' | LeaderId;
        not: boolean;
        spiceCard?: string;
        territory?: string;
        upTo?: number;
      }[];
    };
    from: FactionId;
    gives: {
      disclose: ('auction-card' | 'hand' | 'spice' | 'spice-card' | 'storm-card' | 'traitors')[];
      pay: number;
      promises: {
        amount?: number;
        card?: CardId;
        class?:
          | 'defense'
          | 'poison-defense'
          | 'poison-weapon'
          | 'projectile-defense'
          | 'projectile-weapon'
          | 'special'
          | 'weapon'
          | 'worthless';
        faction?: FactionId;
        id: string;
        kind?: string;
        leader?: 'cheap-hero' | 'cheap-hero-traitor' | LeaderId;
        not: boolean;
        spiceCard?: string;
        territory?: string;
        upTo?: number;
      }[];
    };
    text: string;
    to: FactionId;
    words: string;
  };
  'deal-withdrawn': { from: FactionId; to: FactionId };
  'deck-reshuffled': Record<string, never>;
  'defense-copied': { card: CardId; defense: CardId; seat: FactionId };
  'difference-added': { amount: number };
  'discards-searched': { seat: FactionId };
  disclosed: { hand?: CardId[]; seat: FactionId; spice?: number; traitors?: ('cheap-hero-traitor' | LeaderId)[] };
  'discovery-placed': { location: string; stack: 'hiereg' | 'smuggler' };
  'discovery-revealed': {
    location: string;
    seat: FactionId;
    token:
      | 'cistern'
      | 'ecological-testing-station'
      | 'jacurutu-sietch'
      | 'orgiz-processing-station'
      | 'ornithopter'
      | 'shrine'
      | 'spice-stash'
      | 'treachery-card-stash';
  };
  'discovery-seen': {
    location: string;
    token:
      | 'cistern'
      | 'ecological-testing-station'
      | 'jacurutu-sietch'
      | 'orgiz-processing-station'
      | 'ornithopter'
      | 'shrine'
      | 'spice-stash'
      | 'treachery-card-stash';
  };
  'drawn-traitors-seen': { rule: string; seat: FactionId; traitors: ('cheap-hero-traitor' | LeaderId)[] };
  'duke-gained': {
    from: FactionId | null;
    seat: FactionId;
    term: 'ambassador' | 'loan' | 'moritani' | 'nexus' | 'occupier';
  };
  'duke-set-aside': Record<string, never>;
  'enemy-of-my-enemy': { to: FactionId };
  extorted: { amount: number };
  'extortion-paid': { seat: FactionId };
  'extortion-returned': Record<string, never>;
  'face-dancer-revealed': { traitor: 'cheap-hero-traitor' | LeaderId };
  'face-dancer-swapped': Record<string, never>;
  'face-dancers-drawn': { rule: string; traitors: ('cheap-hero-traitor' | LeaderId)[] };
  'face-dancers-renewed': Record<string, never>;
  'fedaykin-placed': { count: number; to: string };
  'flight-began': { mode: 'double' | 'long'; seat: FactionId };
  'flight-ended': { seat: FactionId };
  'force-sent-home': { location: string; seat: FactionId };
  'force-smuggled': { seat: FactionId };
  'forces-added': { forces: number };
  'forces-arrived': {
    forces: ForceGroup[];
    how: 'advisor' | 'move' | 'placement' | 'ride' | 'shipment';
    rule: string;
    seat: FactionId;
    to: string;
  };
  'forces-lost': { cause: 'battle' | 'other' | 'storm' | 'worm'; forces: ForceGroup[]; rule: string; seat: FactionId };
  'forces-replaced': { forces: ForceGroup[]; to: string };
  'forces-rescued': { forces: ForceGroup[]; seat: FactionId; stays: boolean };
  'forces-retreated': { forces: ForceGroup[]; seat: FactionId; to: string };
  'forces-sent-home': { forces: ForceGroup[]; seat: FactionId };
  'forces-withdrew': { forces: ForceGroup[]; seat: FactionId };
  'free-revivals-granted': { seat: FactionId };
  'fremen-placed': { forces: Partial<Record<string, number>> };
  'game-ended': {
    kind: 'fremen-default' | 'fremen-special' | 'guild-special' | 'most-strongholds' | 'prediction' | 'strongholds';
    turn: number;
    winners: FactionId[];
  };
  'ghola-made': { leader: LeaderId };
  'gift-amount': { amount: number };
  'gift-made': { to: FactionId };
  'guild-reordered': { now: boolean };
  'hand-audited': { count: number; of: FactionId; rule: string; seat: FactionId };
  'hand-swap': { count: number; target: FactionId };
  'hand-swap-cards': { cards: CardId[]; from: FactionId; to: FactionId };
  'inflation-changed': { showing: 'cancel' | 'double' | null; state: 'flipped' | 'gone' | 'placed' | 'unused' };
  'invaders-withdrew': { forces: ForceGroup[]; seat: FactionId; world: WorldId };
  'junction-offered': { rate: 'full' | 'half'; seat: FactionId };
  'kept-card-named': { card: CardId; seat: FactionId };
  'kwisatz-haderach-awakened': Record<string, never>;
  'lead-named': { lead: FactionId; members: FactionId[]; seat: FactionId };
  'leader-drawn': { from: FactionId };
  'leader-hidden': { leader: LeaderId; seat: FactionId };
  'leader-killed': { leader: LeaderId; rule: string };
  'leader-priced': { leader: LeaderId; price: number; seat: FactionId };
  'leader-request-ended': { leader: LeaderId; refused: boolean; seat: FactionId };
  'leader-requested': { leader: LeaderId; seat: FactionId };
  'loser-kept-card': { card: CardId; rule: string; seat: FactionId };
  'lot-discarded': { card: CardId };
  'lot-paid-by-karama': { seat: FactionId };
  'lot-sold': { price: number; seat: FactionId };
  'lot-swapped': Record<string, never>;
  loyalty: { traitor: 'cheap-hero-traitor' | LeaderId };
  'mentat-answered': { card: CardId; seat: FactionId };
  'mentat-asked': { seat: FactionId; weapon: CardId };
  'moritani-refused': { seat: FactionId };
  'moritani-started': { to: string };
  'move-passed': { seat: FactionId };
  'move-stopped': { seat: FactionId; to: string };
  'nexus-began': Record<string, never>;
  'nexus-card-discarded': { card: FactionId; rule: string; seat: FactionId };
  'nexus-card-drawn': { seat: FactionId };
  'nexus-card-played': {
    card: FactionId;
    effect: string;
    mode: 'betrayal' | 'cunning' | 'secret-ally';
    rule: string;
    seat: FactionId;
  };
  'nexus-card-received': { card: FactionId; seat: FactionId };
  'nexus-deck-reshuffled': Record<string, never>;
  'nexus-vote': { seat: FactionId; yes: boolean };
  'no-field-offered': { seat: FactionId };
  'no-field-revealed': { forces: number; location: string; seat: FactionId; value: 0 | 3 | 5 };
  'no-field-shown': { value: 0 | 3 | 5 };
  'no-field-told': { value: 0 | 3 | 5 };
  'no-leader': { seat: FactionId };
  'occupier-changed': { rule: string; seat: FactionId | null; world: WorldId };
  'occupier-shared': { amount: number; seat: FactionId; to: FactionId };
  'ornithopter-token-spent': { seat: FactionId };
  paid: {
    price: number;
    purpose: string;
    receivers: { amount: number; power: PowerId | null; to: 'bank' | FactionId }[];
    rule: string;
    seat: FactionId;
  };
  'payment-diverted': { seat: FactionId; to: FactionId };
  peeked: { card: number | string; rule: string; seat: FactionId; what: 'lot' | 'spice' | 'storm' };
  'phase-began': {
    phase: 'battle' | 'bidding' | 'blow' | 'charity' | 'collection' | 'mentat' | 'movement' | 'revival' | 'storm';
  };
  'plan-revealed': { plan: Plan; seat: FactionId };
  'plan-watched': { seat: FactionId };
  'poison-tooth-chosen': { seat: FactionId; used: boolean };
  'power-cancelled': { power: PowerId; seat: FactionId };
  'prediction-made': { faction: FactionId; turn: number };
  'prescience-answered': {
    answer: CardId | LeaderId | null | number;
    asker: FactionId;
    element: 'defense' | 'dial' | 'leader' | 'weapon';
    target: FactionId;
  };
  'prescience-asked': { asker: FactionId; element: 'defense' | 'dial' | 'leader' | 'weapon'; target: FactionId };
  'promise-released': { seat: FactionId; words: string };
  recruits: Record<string, never>;
  'refund-granted': { seat: FactionId };
  'residual-poison-missed': { seat: FactionId };
  'revival-limit-raised': { seat: FactionId };
  'revival-offered': { amount: number };
  'revival-passed': { seat: FactionId };
  'revival-price-halved': { seat: FactionId };
  'revival-stopped': { seat: FactionId };
  revived: {
    forces: Tokens;
    free: Tokens;
    leader: LeaderId | null;
    paid: boolean;
    payer: FactionId;
    rule: string;
    seat: FactionId;
    way: string;
  };
  robbed: { amount: number; seat: FactionId };
  'robbery-drew-card': Record<string, never>;
  'row-dealt': { size: number };
  'row-looked-at': { seat: FactionId; size: number };
  'row-returned': { size: number };
  'row-seen': { cards: CardId[]; seat: FactionId };
  'sandmaster-gathered': { seat: FactionId; territories: string[] };
  'sandtrout-waiting': Record<string, never>;
  'sapho-used': { effect: 'aggressor' | 'first' | 'last'; seat: FactionId; sequence: string };
  'semuta-drug-used': { card: CardId; found: boolean; seat: FactionId };
  'shield-wall-counts': Record<string, never>;
  'shield-wall-destroyed': Record<string, never>;
  'shipment-bought': { seat: FactionId };
  'shipment-declared': { forces: ForceGroup[]; price: number; route: string; seat: FactionId; to: string };
  'shipment-passed': { seat: FactionId };
  'shipment-stopped': { seat: FactionId };
  'showing-changed': { seat: FactionId; secrets: ('face-down-cards' | 'hand' | 'spice' | 'traitors')[] };
  'skill-assigned': {
    leader: LeaderId;
    skill:
      | 'bureaucrat'
      | 'diplomat'
      | 'killer-medic'
      | 'master-of-assassins'
      | 'mentat'
      | 'planetologist'
      | 'prana-bindu-adept'
      | 'rihani-decipherer'
      | 'sandmaster'
      | 'smuggler'
      | 'spice-banker'
      | 'suk-graduate'
      | 'swordmaster-of-ginaz'
      | 'warmaster';
  };
  'skill-lost': {
    skill:
      | 'bureaucrat'
      | 'diplomat'
      | 'killer-medic'
      | 'master-of-assassins'
      | 'mentat'
      | 'planetologist'
      | 'prana-bindu-adept'
      | 'rihani-decipherer'
      | 'sandmaster'
      | 'smuggler'
      | 'spice-banker'
      | 'suk-graduate'
      | 'swordmaster-of-ginaz'
      | 'warmaster';
  };
  'skills-drawn': {
    skills: (
      | 'bureaucrat'
      | 'diplomat'
      | 'killer-medic'
      | 'master-of-assassins'
      | 'mentat'
      | 'planetologist'
      | 'prana-bindu-adept'
      | 'rihani-decipherer'
      | 'sandmaster'
      | 'smuggler'
      | 'spice-banker'
      | 'suk-graduate'
      | 'swordmaster-of-ginaz'
      | 'warmaster'
    )[];
  };
  'spared-by-worm': { seat: FactionId };
  'special-karama-used': { seat: FactionId };
  'spice-added': { location: string };
  'spice-blown': { amount: number; location: string };
  'spice-card-revealed': { card: string; ignored: boolean };
  'spice-collected': { amount: number; location: string; seat: FactionId };
  'spice-deck-reshuffled': Record<string, never>;
  'spice-destroyed': { amount: number; rule: string; territory: string };
  'spice-gained': { amount: number; rule: string; seat: FactionId; why: string };
  'spice-gathered': { amount: number; location: string };
  'spice-harvested': { amount: number; location: string };
  'split-answered': { accepted: boolean; seat: FactionId };
  'split-proposed': { location: string; share: number; total: number };
  'stance-flipped': { rule: string; seat: FactionId; stance: 'advisors' | 'fighters'; territory: string };
  'starting-cards-seen': { cards: CardId[] };
  'stone-burner-used': { leaders: 'kill' | 'spare'; seat: FactionId };
  'storm-card-revealed': { distance: number };
  'storm-dialed': { first: boolean; number: number; seat: FactionId };
  'storm-moved': { distance: number; from: null | number; to: number };
  'storm-steered': { distance: number; seat: FactionId };
  'stronghold-card-borrowed': { card: string; seat: FactionId };
  'stronghold-card-moved': { card: string; seat: FactionId | null };
  'stronghold-moved': { route: string[] };
  'stronghold-placed': { location: string };
  'suboids-exchanged': { amount: number };
  'support-offered': { amount: number };
  'support-paid': { amount: number; seat: FactionId };
  'support-refunded': { amount: number; seat: FactionId };
  'tech-token-gained': {
    from: FactionId | null;
    rule: string;
    seat: FactionId;
    token: 'axlotl-tanks' | 'heighliners' | 'spice-production';
  };
  'tech-token-triggered': {
    amount: number;
    seat: FactionId;
    token: 'axlotl-tanks' | 'heighliners' | 'spice-production';
  };
  'terror-face': {
    from: null | string;
    rule: string;
    to: null | string;
    token: 'assassination' | 'atomics' | 'extortion' | 'robbery' | 'sabotage' | 'sneak-attack';
  };
  'terror-moved': { from: null | string; rule: string; to: null | string };
  'terror-revealed': {
    entrant: FactionId;
    territory: string;
    token: 'assassination' | 'atomics' | 'extortion' | 'robbery' | 'sabotage' | 'sneak-attack';
  };
  'tleilax-income-lost': Record<string, never>;
  'traded-cards': { ally: FactionId; given: CardId; taken: CardId };
  'traitor-called': { seat: FactionId; traitor: 'cheap-hero-traitor' | LeaderId };
  'traitor-exchanged': { given: 'cheap-hero-traitor' | LeaderId; seat: FactionId };
  'traitor-kept': { seat: FactionId; traitor: 'cheap-hero-traitor' | LeaderId };
  'traitor-question-answered': { answer: boolean; asker: FactionId; seat: FactionId };
  'traitors-dealt': { seat: FactionId; traitors: ('cheap-hero-traitor' | LeaderId)[] };
  'traitors-deciphered': { seat: FactionId };
  'traitors-drawn': { count: number; rule: string; seat: FactionId };
  'traitors-redrawn': Record<string, never>;
  'traitors-seen': { traitors: ('cheap-hero-traitor' | LeaderId)[] };
  'traitors-shuffled-in': { count: number; rule: string; seat: FactionId };
  'tribute-paid': { amount: number; to: FactionId };
  'truthtrance-answered': {
    answer: boolean;
    binds: boolean;
    question: {
      join: 'and' | 'or';
      statements: {
        amount?: number;
        card?: CardId;
        class?:
          | 'defense'
          | 'poison-defense'
          | 'poison-weapon'
          | 'projectile-defense'
          | 'projectile-weapon'
          | 'special'
          | 'weapon'
          | 'worthless';
        faction?: FactionId;
        id: string;
        kind?: string;
        leader?: 'cheap-hero' | 'cheap-hero-traitor' | LeaderId;
        not: boolean;
        spiceCard?: string;
        territory?: string;
        upTo?: number;
      }[];
    };
    seat: FactionId;
    words: string;
  };
  'truthtrance-asked': {
    asker: FactionId;
    question: {
      join: 'and' | 'or';
      statements: {
        amount?: number;
        card?: CardId;
        class?:
          | 'defense'
          | 'poison-defense'
          | 'poison-weapon'
          | 'projectile-defense'
          | 'projectile-weapon'
          | 'special'
          | 'weapon'
          | 'worthless';
        faction?: FactionId;
        id: string;
        kind?: string;
        leader?: 'cheap-hero' | 'cheap-hero-traitor' | LeaderId;
        not: boolean;
        spiceCard?: string;
        territory?: string;
        upTo?: number;
      }[];
    };
    seat: FactionId;
    words: string;
  };
  'tupile-answered': { cards: number; kind: 'defense' | 'weapon'; seat: FactionId; spice: number };
  'tupile-questioned': { kind: 'defense' | 'weapon'; seat: FactionId };
  'turn-began': { turn: number };
  'voice-used': {
    entry:
      | 'artillery-strike'
      | 'cheap-hero'
      | 'chemistry'
      | 'lasgun'
      | 'mirror-weapon'
      | 'poison-blade'
      | 'poison-defense'
      | 'poison-tooth'
      | 'poison-weapon'
      | 'portable-snooper'
      | 'projectile-defense'
      | 'projectile-weapon'
      | 'shield-snooper'
      | 'stone-burner'
      | 'weirding-way'
      | 'worthless';
    order: 'must-not-play' | 'must-play';
    seat: FactionId;
    target: FactionId;
  };
  'weather-controlled': { distance: number };
  'world-turned': { face: 'high' | 'low'; world: WorldId };
  'worm-appeared': { territory: string };
  'worm-stopped': Record<string, never>;
  'worthless-effect': {
    effect: 'baliset' | 'jubba-cloak' | 'kull-wahad' | 'kulon' | 'la-la-la';
    seat: FactionId;
    territory: null | string;
  };
}

/** What modules keep on the table or behind a shield. */
export interface Records {
  ambassadors: {
    supply: (
      | 'atreides'
      | 'bene-gesserit'
      | 'choam'
      | 'ecaz'
      | 'emperor'
      | 'fremen'
      | 'guild'
      | 'harkonnen'
      | 'ixians'
      | 'richese'
      | 'tleilaxu'
    )[];
    board: {
      token:
        | 'atreides'
        | 'bene-gesserit'
        | 'choam'
        | 'ecaz'
        | 'emperor'
        | 'fremen'
        | 'guild'
        | 'harkonnen'
        | 'ixians'
        | 'richese'
        | 'tleilaxu';
      territory: TerritoryId;
    }[];
    pool: (
      | 'atreides'
      | 'bene-gesserit'
      | 'choam'
      | 'ecaz'
      | 'emperor'
      | 'fremen'
      | 'guild'
      | 'harkonnen'
      | 'ixians'
      | 'richese'
      | 'tleilaxu'
    )[];
    spent: (
      | 'atreides'
      | 'bene-gesserit'
      | 'choam'
      | 'ecaz'
      | 'emperor'
      | 'fremen'
      | 'guild'
      | 'harkonnen'
      | 'ixians'
      | 'richese'
      | 'tleilaxu'
    )[];
    removed: (
      | 'atreides'
      | 'bene-gesserit'
      | 'choam'
      | 'ecaz'
      | 'emperor'
      | 'fremen'
      | 'guild'
      | 'harkonnen'
      | 'ixians'
      | 'richese'
      | 'tleilaxu'
    )[];
  };
  'announced-low': WorldId[];
  assassinations: { shown: LeaderId[]; forfeited: boolean };
  'auction-records': { card: CardId; buyer: FactionId | null }[];
  'battle-losses': number;
  cache: { size: number; unseen: CardId[] };
  discoveries: {
    faceDown: { stack: 'hiereg' | 'smuggler'; location: LocationId }[];
    revealed: (
      | 'cistern'
      | 'ecological-testing-station'
      | 'jacurutu-sietch'
      | 'orgiz-processing-station'
      | 'ornithopter'
      | 'shrine'
      | 'spice-stash'
      | 'treachery-card-stash'
    )[];
  };
  'duke-term': 'ambassador' | 'loan' | 'moritani' | 'nexus' | 'occupier' | null;
  'entries-under-way': number;
  facts: {
    seat: FactionId;
    question: {
      statements: {
        faction?: FactionId;
        leader?: 'cheap-hero' | 'cheap-hero-traitor' | LeaderId;
        card?: CardId;
        class?:
          | 'defense'
          | 'poison-defense'
          | 'poison-weapon'
          | 'projectile-defense'
          | 'projectile-weapon'
          | 'special'
          | 'weapon'
          | 'worthless';
        spiceCard?: SpiceCardId;
        territory?: TerritoryId;
        kind?: string;
        amount?: number;
        upTo?: number;
        id: string;
        not: boolean;
      }[];
      join: 'and' | 'or';
    };
    answer: boolean;
    basis: string;
  }[];
  flight: null | {
    seat: FactionId;
    mode: 'double' | 'long';
    firstGroup: null | { location: LocationId; regular: number; elite: number; 'no-field': number };
  };
  inflation: { showing: 'cancel' | 'double' | null; state: 'flipped' | 'gone' | 'placed' | 'unused' };
  'karama-put-off': Partial<Record<FactionId, { seat: FactionId; card: CardId }>>;
  'nexus-card': FactionId | null;
  'nexus-cards': { holders: FactionId[]; discard: FactionId[]; draws: Partial<Record<FactionId, number>> };
  'no-field': { faceUp: 0 | 3 | 5 | null; faceDown: boolean; ruledOut: (0 | 3 | 5)[] };
  occupiers: Partial<Record<WorldId, FactionId>>;
  'peeks-ended': { lot: number; spice: number; storm: number };
  prescience: {
    asker: FactionId;
    target: FactionId;
    element: 'defense' | 'dial' | 'leader' | 'weapon';
    made: number;
  }[];
  promises: {
    seat: FactionId;
    to: FactionId | null;
    question: {
      statements: {
        faction?: FactionId;
        leader?: 'cheap-hero' | 'cheap-hero-traitor' | LeaderId;
        card?: CardId;
        class?:
          | 'defense'
          | 'poison-defense'
          | 'poison-weapon'
          | 'projectile-defense'
          | 'projectile-weapon'
          | 'special'
          | 'weapon'
          | 'worthless';
        spiceCard?: SpiceCardId;
        territory?: TerritoryId;
        kind?: string;
        amount?: number;
        upTo?: number;
        id: string;
        not: boolean;
      }[];
      join: 'and' | 'or';
    };
    answer: boolean;
    made: number;
  }[];
  'sandmaster-hauls': TerritoryId[][] | null;
  skills: Partial<
    Record<
      | 'bureaucrat'
      | 'diplomat'
      | 'killer-medic'
      | 'master-of-assassins'
      | 'mentat'
      | 'planetologist'
      | 'prana-bindu-adept'
      | 'rihani-decipherer'
      | 'sandmaster'
      | 'smuggler'
      | 'spice-banker'
      | 'suk-graduate'
      | 'swordmaster-of-ginaz'
      | 'warmaster',
      LeaderId
    >
  >;
  'stronghold-cards': Partial<Record<TerritoryId, FactionId>>;
  'tech-tokens': Partial<
    Record<'axlotl-tanks' | 'heighliners' | 'spice-production', { holder: FactionId | null; spice: number }>
  >;
  terror: {
    board: TerritoryId[];
    revealed: ('assassination' | 'atomics' | 'extortion' | 'robbery' | 'sabotage' | 'sneak-attack')[];
    aftermath: TerritoryId | null;
    changes: Partial<Record<TerritoryId, number>>;
  };
  'terror-faces': {
    token: 'assassination' | 'atomics' | 'extortion' | 'robbery' | 'sabotage' | 'sneak-attack';
    at: TerritoryId | null;
  }[];
  'trade-asked': string;
  voice: null | {
    target: FactionId;
    order: 'must-not-play' | 'must-play';
    entry:
      | 'artillery-strike'
      | 'cheap-hero'
      | 'chemistry'
      | 'lasgun'
      | 'mirror-weapon'
      | 'poison-blade'
      | 'poison-defense'
      | 'poison-tooth'
      | 'poison-weapon'
      | 'portable-snooper'
      | 'projectile-defense'
      | 'projectile-weapon'
      | 'shield-snooper'
      | 'stone-burner'
      | 'weirding-way'
      | 'worthless';
  };
  'worm-count': number;
}

/** What modules confide to a few seats. */
export interface Confidences {
  'agreed-leader-price': number;
  allowance: number;
  'ally-share': { payer: FactionId; amount: number };
  'bought-card': CardId;
  'cache-cards': CardId[];
  'cards-put-back': { card: CardId; under: number }[];
  'chosen-no-field': 0 | 3 | 5;
  'deal-offer': {
    from: FactionId;
    to: FactionId;
    gives: {
      pay: number;
      disclose: ('auction-card' | 'hand' | 'spice' | 'spice-card' | 'storm-card' | 'traitors')[];
      promises: {
        faction?: FactionId;
        leader?: 'cheap-hero' | 'cheap-hero-traitor' | LeaderId;
        card?: CardId;
        class?:
          | 'defense'
          | 'poison-defense'
          | 'poison-weapon'
          | 'projectile-defense'
          | 'projectile-weapon'
          | 'special'
          | 'weapon'
          | 'worthless';
        spiceCard?: SpiceCardId;
        territory?: TerritoryId;
        kind?: string;
        amount?: number;
        upTo?: number;
        id: string;
        not: boolean;
      }[];
    };
    asks: {
      pay: number;
      disclose: ('auction-card' | 'hand' | 'spice' | 'spice-card' | 'storm-card' | 'traitors')[];
      promises: {
        faction?: FactionId;
        leader?: 'cheap-hero' | 'cheap-hero-traitor' | LeaderId;
        card?: CardId;
        class?:
          | 'defense'
          | 'poison-defense'
          | 'poison-weapon'
          | 'projectile-defense'
          | 'projectile-weapon'
          | 'special'
          | 'weapon'
          | 'worthless';
        spiceCard?: SpiceCardId;
        territory?: TerritoryId;
        kind?: string;
        amount?: number;
        upTo?: number;
        id: string;
        not: boolean;
      }[];
    };
    text: string;
    occasion: string;
  };
  dealings: {
    turn: number;
    offers: number;
    struck:
      'battle' | 'bidding' | 'blow' | 'charity' | 'collection' | 'mentat' | 'movement' | 'revival' | 'storm' | null;
    paid: number;
    untaken: number;
  };
  deciphered: TraitorId[];
  discovery:
    | 'cistern'
    | 'ecological-testing-station'
    | 'jacurutu-sietch'
    | 'orgiz-processing-station'
    | 'ornithopter'
    | 'shrine'
    | 'spice-stash'
    | 'treachery-card-stash';
  'drawn-leader': LeaderId;
  'face-dancer-to-swap': TraitorId;
  'forces-under-no-field': ForceGroup[];
  'leader-request': { leader: LeaderId; price: null | number };
  'leaders-asked-for': { turn: number; leaders: LeaderId[] };
  'no-field-to-reveal': 0 | 3 | 5;
  'no-field-value': 0 | 3 | 5;
  'on-show': ('face-down-cards' | 'hand' | 'spice' | 'traitors')[];
  'peek-passed-on': CardId | SpiceCardId | number;
  prediction: { faction: FactionId; turn: number };
  'prescience-answer': CardId | LeaderId | null | number;
  'revival-offer': number;
  'row-seen': { cards: CardId[]; buyers: FactionId[] };
  'searched-pile': CardId[];
  'seen-plan': unknown;
  'skills-drawn': (
    | 'bureaucrat'
    | 'diplomat'
    | 'killer-medic'
    | 'master-of-assassins'
    | 'mentat'
    | 'planetologist'
    | 'prana-bindu-adept'
    | 'rihani-decipherer'
    | 'sandmaster'
    | 'smuggler'
    | 'spice-banker'
    | 'suk-graduate'
    | 'swordmaster-of-ginaz'
    | 'warmaster'
  )[];
  'starting-cards-dealt': CardId[];
  'starting-choice': CardId[];
  'support-offer': number;
  'traitor-answers': { asker: FactionId; seat: FactionId; answer: boolean; basis: number | string };
  'tupile-answer': { kind: 'defense' | 'weapon'; cards: number; handSize: number; cardsLost: number };
  'veiled-cycle': number;
  'veiled-leader': {
    holder: FactionId | null;
    capturedFrom: FactionId | null;
    ghola: boolean;
    dead: boolean;
    deaths: number;
    usedIn: TerritoryId | null;
  };
  'wanted-from-cache': CardId;
}
