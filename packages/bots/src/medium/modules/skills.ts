/** Leader Skills and Stronghold Cards. */
import type { Action, FactionId } from '@arrakis/engine';
import {
  armsOf,
  availableLeaders,
  CARDS,
  deciphered,
  locationInfo,
  ORDINARY_LEADERS,
  refuges,
  skillOf,
  type CardId,
  type LeaderId,
  type Skill,
  type TerritoryId,
  type TraitorId,
} from '@arrakis/engine/internal';
import { PASS } from '../../bot.js';
import { best } from '../../knowledge/numbers.js';
import { remotenessOf } from '../../knowledge/orders.js';
import { foeOf, wouldSave } from '../../knowledge/revealed.js';
import { always } from '../../playbook.js';
import { argOf, isEnemy, optionsFor, spareCard, strengthOf, traitorWorth, withBest, withForces } from '../judging.js';
import type { Mind, Playbook } from '../weights.js';

const SKILL_WORTH: Record<Skill, number> = {
  'suk-graduate': 9,
  'swordmaster-of-ginaz': 8,
  'master-of-assassins': 8,
  'killer-medic': 8,
  'prana-bindu-adept': 8,
  mentat: 7,
  smuggler: 7,
  planetologist: 6,
  warmaster: 5,
  'spice-banker': 5,
  sandmaster: 4,
  bureaucrat: 4,
  diplomat: 3,
  'rihani-decipherer': 2,
};

/** These earn their keep face up, so they go on a leader that will seldom be wanted in battle. */
const PASSIVE_SKILLS: readonly Skill[] = ['smuggler', 'sandmaster', 'spice-banker', 'planetologist', 'bureaucrat'];

const bestSkill = (mind: Mind): Action | null =>
  withBest<Skill>(mind, { type: 'assign-skill' }, 'skill', (skill) => SKILL_WORTH[skill]);

function firstSkill(mind: Mind): Action | null {
  const action = bestSkill(mind);
  const sign = PASSIVE_SKILLS.some((skill) => skill === action?.skill) ? -1 : 1;
  return action && { ...action, leader: best(ORDINARY_LEADERS[mind.seat], (id) => sign * strengthOf(id)) };
}

/** Hidden if it is the leader the seat would play, counting about 2 for its skill. */
function hide(mind: Mind): Action {
  const { view, table, seat } = mind;
  const worth = (id: LeaderId): number => strengthOf(id) + (skillOf(table, id) ? 2 : 0);
  return best(availableLeaders(view, seat), worth) === argOf(mind, 'leader') ? { type: 'hide-leader' } : PASS;
}

function copyDefense(mind: Mind): Action {
  const { defense } = armsOf(mind.view, foeOf(mind.view));
  return defense && wouldSave(mind.view, CARDS[defense].stops ?? [])
    ? (withBest(mind, { type: 'copy-defense' }, 'card', () => 0) ?? PASS)
    : PASS;
}

function retreat(mind: Mind): Action | null {
  const safety = (id: string): number => Number(locationInfo(id).terrain !== 'sand') - remotenessOf(locationInfo(id));
  return withForces(mind, { type: 'retreat', to: best(refuges(mind.table, mind.seat), safety) });
}

function exchangeTraitor(mind: Mind): Action {
  const keep = best(deciphered.get(mind.view) ?? [], (id) => traitorWorth(mind, id));
  const giveUp = best(optionsFor<TraitorId>(mind, { type: 'exchange-traitor', keep }), (id) => -traitorWorth(mind, id));
  return keep && giveUp && traitorWorth(mind, keep) > traitorWorth(mind, giveUp)
    ? { type: 'exchange-traitor', keep, giveUp }
    : PASS;
}

const ADVANTAGES: readonly TerritoryId[] = ['tueks-sietch', 'sietch-tabr', 'habbanya-sietch', 'arrakeen', 'carthag'];

export const skills: Playbook = {
  answers: {
    'skills/choose': firstSkill,
    'skills/draw': always('draw-skills'),
    'skills/choose-again': bestSkill,
    'skills-at-work/hide': hide,
    // The Lasgun is the one weapon that no defense answers.
    'mentat-skill/ask': () => ({ type: 'ask-weapon', weapon: 'lasgun' }),
    'mentat-skill/answer': (mind) => [
      { type: 'show-card', card: argOf<CardId>(mind, 'weapon') },
      { type: 'show-card', card: spareCard(mind) },
    ],
    'bureaucrat/divert': (mind) => (isEnemy(mind, argOf<FactionId>(mind, 'to')) ? { type: 'divert' } : PASS),
    'diplomat/copy': copyDefense,
    'diplomat/retreat': retreat,
    'suk-graduate/rescue': (mind) => withForces(mind, { type: 'rescue' }),
    'rihani-decipherer/exchange': exchangeTraitor,
    'sandmaster/gather': (mind) => ({
      type: 'gather-spice',
      territories: best(argOf<TerritoryId[][]>(mind, 'hauls'), ({ length }) => length),
    }),
    'smuggler/smuggle': always('smuggle'),
    'undialed/say': (mind) => withForces(mind, { type: 'name-dialed' }, 0, false),
    'stronghold-cards/borrow': (mind) =>
      withBest(mind, { type: 'borrow-advantage' }, 'stronghold', (card) => ADVANTAGES.indexOf(card)),
  },
};
