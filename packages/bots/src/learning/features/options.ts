/**
 * The features of a candidate action, in the order of their indices. Released models rely on that order and on each
 * one's meaning, so a feature is never changed, moved or removed: add new ones at the end.
 */
import { BOARD, FACTION_IDS } from '@arrakis/engine';
import { Vocabulary } from './vocabulary.js';

export const DESCRIBED = new Vocabulary();

/** The last two are written by a model, which knows its base bot. */
export const OPTION = DESCRIBED.named('option', ['pass', 'merit', 'regret', 'usual']);

/** The race for strongholds: as it stands, and what a candidate changes. */
export const RACE = DESCRIBED.named('race', ['danger', 'gains-ground', 'gains-win', 'gains-nearly', 'gains-safety']);
/** The faction that is attacked, fought, outbid or courted. */
export const RIVAL = DESCRIBED.named('rival', FACTION_IDS);
export const RIVAL_SHORT_BY = DESCRIBED.steps('rival/short-by', 3);
export const FOE = DESCRIBED.named('rival', ['prowess', 'cards', 'spice', 'leader', 'traitor', 'yet-to-ship', 'heir']);

export const TO_STRONGHOLD = DESCRIBED.named('to', BOARD.strongholds);
export const TO = DESCRIBED.named('to', [
  ...(['empty-stronghold', 'own-stronghold', 'held-stronghold', 'open-ground', 'fight-in-open', 'first-city'] as const),
  ...(['spice', 'hazard', 'remoteness', 'own', 'ally', 'foes', 'crowded', 'threat', 'staged', 'advisors'] as const),
]);
export const FROM = DESCRIBED.named('from', [
  ...(['board', 'stronghold', 'fight', 'spice', 'hazard', 'doomed', 'forces', 'emptied', 'last-city'] as const),
  ...(['left', 'hold-change', 'harvest-lost'] as const),
]);
export const SENT = DESCRIBED.named('sent', [
  ...(['count', 'few', 'one', 'all', 'elite', 'garrison', 'odds', 'overkill', 'hold', 'hold-change'] as const),
  ...(['harvest', 'beyond-harvest', 'at-risk', 'fare', 'spice-left', 'unsupported', 'reserves-left'] as const),
  ...(['free', 'karama', 'no-field', 'by-card', 'onward', 'onward-win'] as const),
]);

export const BATTLE = DESCRIBED.named('battle', [
  ...(['stronghold', 'city', 'spice', 'forces', 'foe-forces', 'top-dial', 'foe-top-dial', 'top-lead'] as const),
  ...(['wins-ties', 'more-battles', 'foe-unseen-cards', 'told-leader', 'told-dial', 'told-card', 'foe-told'] as const),
  ...(['sure-traitor', 'for-win', 'for-nearly', 'for-safety'] as const),
]);
export const LEADER = DESCRIBED.named('leader', [
  ...(['strength', 'best', 'weakest', 'cheap-hero', 'betrayal', 'safe', 'top-odds', 'needed-later'] as const),
]);
export const ARMS = DESCRIBED.named('arms', [
  ...(['weapon', 'defense', 'worthless', 'kill', 'death', 'explosion', 'stake', 'stake-lost', 'top-odds'] as const),
]);
export const DIAL = DESCRIBED.named('dial', [
  ...(['share', 'none', 'all', 'one-left', 'lost', 'survivors', 'spice', 'spice-left', 'spice-lost'] as const),
  ...(['odds', 'holds', 'holds-for-game', 'routs', 'keeps', 'lead'] as const),
]);
/** The chance of winning if the foe dials none, a third, two thirds or all of what it could. */
export const BEATS = DESCRIBED.steps('dial/beats', 3);

export const LOT = DESCRIBED.named('lot', [
  ...(['seen', 'worth', 'cards-to-come', 'last-place', 'bidders', 'ally-leads', 'atreides-passed'] as const),
  ...(['ally-is-paid', 'ally-funds', 'reserves'] as const),
]);
export const BID = DESCRIBED.named('bid', [
  'bids',
  'karama',
  'amount',
  'share',
  'spice-left',
  'bargain',
  'raise',
  'least',
]);
export const REVIVE = DESCRIBED.named('revive', ['forces', 'elite', 'leader', 'strength', 'price', 'spice-left']);

export const PACT = DESCRIBED.named('pact', [
  ...(['joins', 'leaves', 'dowry', 'dowry-gain', 'dowry-lead', 'best-on-offer', 'strongholds', 'garrisons'] as const),
  ...(['forces', 'raid', 'overlap', 'partner-allied', 'partner-willing', 'singles', 'foretold', 'asked'] as const),
]);
export const PACT_SHORT_BY = DESCRIBED.steps('pact/short-by', 4);

/** For every other decision: the action's type and fields, hashed. */
export const FIELDS = DESCRIBED.steps('field', 511);

export const MATCHUP = DESCRIBED.named('matchup', ['edge', 'kills', 'is-killed', 'wins']);
/** The part of the plan that Prescience has asked for. */
export const ASKED = DESCRIBED.named('asked', ['leader', 'weapon', 'defense', 'dial']);
export const AFTER = DESCRIBED.named('after', ['exposed', 'onward-spice', 'onward-blocks']);
