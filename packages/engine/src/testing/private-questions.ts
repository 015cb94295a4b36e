/** Positions at every private decision and window that the rules have. */
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Game } from '../api/game.js';
import type { ScenarioDescription } from '../api/scenario-description.js';
import type { FactionId } from '../data/factions.js';
import type { Action } from '../kernel/context.js';
import { stepDefinitions, type StepDefinition } from '../kernel/steps.js';
import { RULE_MODULES } from '../ruleset.js';
import type { GameState } from '../state/state.js';
import { bid, move, ship } from './actions.js';
import { oneOfEachDecision } from './positions.js';
import { play } from './table.js';

export const PRIVATE_QUESTIONS = RULE_MODULES.flatMap(({ plugs }) => plugs)
  .flatMap(({ socket, value }) => (socket === stepDefinitions ? [value as StepDefinition] : []))
  .filter((step) => step.kind === 'window' || (step.kind === 'decision' && (step.spec.private || step.spec.inDoubt)))
  .map(({ id }) => id);

type Turn = [FactionId, Action];
type Route = [ScenarioDescription, ...Turn[]];

const nexus = (seat: FactionId, card: FactionId, description: ScenarioDescription): ScenarioDescription => ({
  modules: ['nexus-cards'],
  pieces: { nexusCards: { held: { [seat]: card } } },
  ...description,
});

const battle = (one: FactionId, other: FactionId, ...rest: FactionId[]): ScenarioDescription => ({
  phase: 'battle',
  factions: [one, other, ...rest],
  forces: { [one]: { 'funeral-plain': 5 }, [other]: { 'funeral-plain': 5 } },
});

const plan = (seat: FactionId, leader: string, dial: number, cards = {}): Turn => [
  seat,
  { type: 'plan', leader, dial, ...cards },
];

const worms = (forces: ScenarioDescription['forces'], ...cards: string[]): ScenarioDescription => ({
  phase: 'blow',
  factions: ['guild', 'fremen', 'emperor'],
  lastTerritories: ['red-chasm'],
  spiceDeck: [...cards, 'old-gap'],
  forces,
});

/** The way to each question that random games seldom reach. */
const RARE: Record<string, Route> = {
  'revival/turn': [
    {
      ...battle('harkonnen', 'guild', 'emperor'),
      rules: 'advanced',
      leaders: { 'master-bewt': 'dead', 'soo-soo-sook': 'dead', 'guild-rep': 'dead', 'staban-tuek': { deaths: 1 } },
      forces: { harkonnen: { 'funeral-plain': 5 }, guild: { 'funeral-plain': 1 } },
      seed: 'b',
    },
    plan('harkonnen', 'feyd-rautha', 2),
    plan('guild', 'esmar-tuek', 0),
    ['harkonnen', { type: 'capture' }],
    ['harkonnen', { type: 'keep-captive' }],
    ['guild', { type: 'revive-forces', forces: { regular: 1 } }],
  ],
  'move/move': [
    {
      phase: 'movement',
      factions: ['emperor', 'guild'],
      forces: { emperor: { arrakeen: 2 } },
      hands: { emperor: ['hajr'] },
    },
    ['emperor', move({ arrakeen: 1 }, 'carthag')],
  ],
  'bidding/cover-bid': [
    {
      rules: 'advanced',
      phase: 'bidding',
      factions: ['bene-gesserit', 'emperor', 'guild'],
      hands: { 'bene-gesserit': ['kulon', 'baliset'], emperor: ['karama'] },
    },
    ['bene-gesserit', bid(9)],
    ['emperor', { type: 'karama-cancel' }],
  ],
  'ixian-karama/after-move': [
    {
      rules: 'advanced',
      phase: 'movement',
      factions: ['ixians', 'emperor'],
      forces: { ixians: { 'hidden-mobile-stronghold': 2 } },
      hands: { ixians: ['karama'] },
    },
  ],
  'baliset/block-move': [
    {
      phase: 'movement',
      factions: ['emperor', 'choam', 'guild'],
      forces: { emperor: { 'arsunt:11': 3 }, choam: { carthag: 1 } },
      hands: { choam: ['baliset'] },
    },
    ['emperor', move({ 'arsunt:11': 3 }, 'carthag')],
  ],
  'jubba-cloak/shelter': [
    { factions: ['harkonnen', 'choam'], forces: { choam: { 'meridian:2': 1 } }, hands: { choam: ['jubba-cloak'] } },
  ],
  'moritani-karama/ask': [
    { ...battle('moritani', 'emperor'), rules: 'advanced', hands: { moritani: ['karama'], emperor: ['shield'] } },
    plan('moritani', 'vando-terboli', 0),
    plan('emperor', 'caid', 1, { defense: 'shield' }),
  ],
  'nexus-second-element/chance': [
    nexus('atreides', 'atreides', battle('atreides', 'guild')),
    ['atreides', { type: 'prescience', element: 'dial' }],
  ],
  'nexus-flip-advisors/reminder': [
    nexus('bene-gesserit', 'bene-gesserit', {
      rules: 'advanced',
      phase: 'movement',
      factions: ['emperor', 'bene-gesserit'],
    }),
    ['emperor', ship(1, 'arrakeen')],
    ['bene-gesserit', { type: 'send-advisor', to: 'arrakeen:10' }],
  ],
  'nexus-stop-worm-rides/chance': [nexus('guild', 'fremen', worms({ fremen: { 'red-chasm': 2 } }, 'shai-hulud'))],
  'nexus-distant-worm/chance': [nexus('fremen', 'fremen', worms({ fremen: { 'funeral-plain': 4 } }, 'shai-hulud'))],
  'nexus-survive-worms/chance': [
    nexus('guild', 'fremen', { ...worms({ guild: { 'red-chasm': 2 } }, 'shai-hulud'), factions: ['guild', 'emperor'] }),
  ],
  'nexus-cancel-traitor/chance': [
    nexus('emperor', 'harkonnen', { ...battle('harkonnen', 'emperor', 'guild'), traitors: { harkonnen: ['caid'] } }),
    plan('harkonnen', 'feyd-rautha', 0),
    plan('emperor', 'caid', 5),
    ['harkonnen', { type: 'call-traitor' }],
  ],
  'nexus-exchange-traitor/reminder': [
    nexus('harkonnen', 'harkonnen', { ...battle('harkonnen', 'emperor'), traitors: { harkonnen: ['caid'] } }),
  ],
  'nexus-stop-technology/chance': [
    nexus('guild', 'ixians', {
      rules: 'advanced',
      phase: 'bidding',
      factions: ['guild', 'ixians', 'emperor'],
      hands: { ixians: ['lasgun'] },
    }),
    ['ixians', { type: 'swap-lot', card: 'lasgun' }],
  ],
  'nexus-cancel-face-dancer/chance': [
    nexus('emperor', 'tleilaxu', {
      ...battle('guild', 'emperor', 'tleilaxu'),
      traitors: { tleilaxu: ['staban-tuek', 'caid', 'burseg'] },
    }),
    plan('guild', 'staban-tuek', 3),
    plan('emperor', 'bashar', 0),
    ['tleilaxu', { type: 'reveal-face-dancer' }],
  ],
  'nexus-stop-purchase/chance': [
    nexus('guild', 'richese', { phase: 'bidding', factions: ['guild', 'emperor', 'richese'] }),
    ['richese', { type: 'auction-method', method: 'once-around' }],
    ['emperor', bid(1)],
    ['richese', bid(3)],
  ],
  'nexus-divert-payment/chance': [
    nexus('guild', 'richese', {
      rules: 'advanced',
      phase: 'bidding',
      factions: ['guild', 'emperor', 'richese'],
      hands: { richese: ['lasgun'] },
    }),
    ['richese', { type: 'black-market', card: 'lasgun', method: 'once-around' }],
    ['guild', bid(2)],
  ],
  'nexus-keep-card/chance': [
    nexus('guild', 'moritani', { ...battle('guild', 'emperor'), hands: { guild: ['shield'] } }),
    plan('guild', 'guild-rep', 0, { defense: 'shield' }),
    plan('emperor', 'hasimir-fenring', 1),
  ],
};

function reach([decision, [description, ...turns]]: [string, Route]): GameState {
  const game = play(description);
  for (const turn of turns) game.actWhenAsked(...turn);
  return game.until(decision).state;
}

/** The first release saved a game at each decision that its games reached. */
function storedPositions(): GameState[] {
  const file = readFileSync(new URL('../../../../fixtures/0.1.0/saves.jsonl.gz', import.meta.url));
  const lines = String(gunzipSync(file)).trim().split('\n');
  return lines.map((line) => JSON.parse((JSON.parse(line) as { save: string }).save) as GameState);
}

let kept: GameState[] | undefined;

/** At every decision, private or not. */
export const everyQuestion = (): GameState[] =>
  (kept ??= [...storedPositions(), ...oneOfEachDecision(), ...Object.entries(RARE).map(reach)]);

export const privatePositions = (): GameState[] => everyQuestion().filter((state) => new Game(state).askingInPrivate);
