/** Leader Skills and Stronghold Cards. */
import {
  argsOf,
  confided,
  freeSpice,
  locationInfo,
  optionsFor,
  recordOf,
  type LeaderId,
  type Records,
  type TerritoryId,
  type TraitorId,
} from '@arrakis/engine';
import { PASS, type Wish } from '../../bot.js';
import { duelOf } from '../../knowledge/duel.js';
import { best } from '../../knowledge/numbers.js';
import { remotenessOf } from '../../knowledge/orders.js';
import { planOf, wouldSave } from '../../knowledge/revealed.js';
import { always } from '../../playbook.js';
import { fightsForStronghold, isEnemy, spareCard, strengthOf, traitorWorth, withBest, withForces } from '../judging.js';
import type { Mind, Playbook } from '../weights.js';

type Skill = keyof Records['skills'];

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
  'rihani-decipherer': 5,
  diplomat: 4,
  sandmaster: 4,
  bureaucrat: 4,
};

/** These earn their keep face up, so they go on a leader that will seldom be wanted in battle. */
const PASSIVE_SKILLS: readonly Skill[] = ['smuggler', 'sandmaster', 'planetologist', 'bureaucrat'];

const bestSkill = ({ view }: Mind): Skill | undefined =>
  best(optionsFor<Skill>(view, { type: 'assign-skill' }), (skill) => SKILL_WORTH[skill]);

/** A later skill goes to the leader that has just been revived, so there is none to name. */
function assignSkill(mind: Mind): Wish | null {
  const skill = bestSkill(mind);
  if (!skill) return null;
  const sign = PASSIVE_SKILLS.includes(skill) ? -1 : 1;
  const wish = withBest<LeaderId>(mind, { type: 'assign-skill', skill }, 'leader', (id) => sign * strengthOf(id));
  return wish ?? { type: 'assign-skill', skill };
}

/** Hidden if it is the leader the seat would play, counting about 2 for its skill. */
function hide(mind: Mind): Wish {
  const skilled = Object.values(recordOf(mind.view, 'skills') ?? {});
  const worth = (id: LeaderId): number => strengthOf(id) + (skilled.includes(id) ? 2 : 0);
  return best(duelOf(mind.view).own.leaders, worth) === argsOf(mind.view, 'skills-at-work/hide').leader
    ? { type: 'hide-leader' }
    : PASS;
}

function copyDefense(mind: Mind): Wish {
  const { defense } = planOf(mind.view, duelOf(mind.view).foe);
  return defense && wouldSave(mind.view, defense)
    ? (withBest(mind, { type: 'copy-defense' }, 'card', () => 0) ?? PASS)
    : PASS;
}

function retreat(mind: Mind): Wish | null {
  const safety = (id: string): number => Number(locationInfo(id).terrain !== 'sand') - remotenessOf(locationInfo(id));
  return withForces(mind, { type: 'retreat', to: best(optionsFor(mind.view, { type: 'retreat' }), safety) });
}

function exchangeTraitor(mind: Mind): Wish {
  const keep = best(confided(mind.view, 'deciphered') ?? [], (id) => traitorWorth(mind, id));
  const giveUp = best(
    optionsFor<TraitorId>(mind.view, { type: 'exchange-traitor', keep }),
    (id) => -traitorWorth(mind, id),
  );
  return keep && giveUp && traitorWorth(mind, keep) > traitorWorth(mind, giveUp)
    ? { type: 'exchange-traitor', keep, giveUp }
    : PASS;
}

const MOST_BANKED = 3;

/** The Spice Banker's strength costs no force, so a plan that means to hold a stronghold buys all that it can. */
function bank(mind: Mind, plan: Wish): Wish | null {
  const { view } = mind;
  if (plan.type !== 'plan' || plan.leader !== recordOf(view, 'skills')?.['spice-banker']) return null;
  const bankerSpice = Math.min(MOST_BANKED, freeSpice(view.secrets) - (plan.spice ?? 0));
  return plan.dial > 0 && bankerSpice > 0 && fightsForStronghold(mind) ? { ...plan, bankerSpice } : null;
}

const ADVANTAGES: readonly TerritoryId[] = ['tueks-sietch', 'sietch-tabr', 'habbanya-sietch', 'arrakeen', 'carthag'];

export const skills: Playbook = {
  answers: {
    'skills/choose': assignSkill,
    'skills/draw': always('draw-skills'),
    'skills/choose-again': assignSkill,
    'skills-at-work/hide': hide,
    // The Lasgun is the one weapon that no defense answers.
    'mentat-skill/ask': () => ({ type: 'ask-weapon', weapon: 'lasgun' }),
    'mentat-skill/answer': (mind) => [
      { type: 'show-card', card: argsOf(mind.view, 'mentat-skill/answer').weapon },
      { type: 'show-card', card: spareCard(mind) ?? null },
    ],
    'bureaucrat/divert': (mind) =>
      isEnemy(mind, argsOf(mind.view, 'bureaucrat/divert').to) ? { type: 'divert' } : PASS,
    'diplomat/copy': copyDefense,
    'diplomat/retreat': retreat,
    'suk-graduate/rescue': (mind) => withForces(mind, { type: 'rescue' }),
    'rihani-decipherer/exchange': exchangeTraitor,
    'sandmaster/gather': (mind) => ({
      type: 'gather-spice',
      territories: best(argsOf(mind.view, 'sandmaster/gather').hauls, ({ length }) => length) ?? [],
    }),
    'smuggler/smuggle': always('smuggle'),
    // Two ordinary forces are missed less than an elite one.
    'undialed/say': (mind) => withForces(mind, { type: 'name-dialed' }, Infinity, false),
    'stronghold-cards/borrow': (mind) =>
      withBest(mind, { type: 'borrow-advantage' }, 'stronghold', (card) => ADVANTAGES.indexOf(card)),
  },
  amendments: { 'plan/plan': bank },
};
