/** The steps of one battle, in the order of BATTLE-9. */
import { PLAN_CARDS, PLAN_SPICE, costOf, leaderOptions, planDecision } from '../../core/battle/plan.js';
import { battleOf, newSide, planOf } from '../../core/battle/sides.js';
import { traitorDecision } from '../../core/battle/traitors.js';
import {
  aftermath,
  battleChosen,
  battleEnding,
  battlePreparation,
  beforePlans,
  plansRevealed,
  standingPowers,
  traitorsRevealed,
  voiceAndPrescience,
} from '../../core/hooks/battle.js';
import { settle } from '../../core/hooks/turn.js';
import { isPending, keptUntil } from '../../core/pending.js';
import { claimHold } from '../../core/sampling.js';
import { plansOpenToQuestion } from '../../core/talk/statements/promises.js';
import { openWindow } from '../../core/windows.js';
import type { TerritoryId } from '../../data/board.js';
import type { FactionId } from '../../data/factions.js';
import { cardName, factionName, leaderName, listOf, saidOf, territoryName, words } from '../../data/names.js';
import { defineModule } from '../../kernel/index.js';
import { noArgs, seated, shape, territoryId, type Frame } from '../../state/atoms.js';
import type { Plan } from '../../state/battle.js';
import { expire } from '../../state/effects.js';
import { heldFor } from '../../state/holds.js';
import { without } from '../../state/lists.js';
import { settleCards } from './cards.js';
import { takeLosses } from './losses.js';
import { decide, paySupport } from './outcome.js';

export const battleRules = defineModule('battle');

const leaderless = battleRules.event<{ seat: FactionId }>(
  'no-leader',
  'BATTLE-15',
  ({ seat }) => `${saidOf(seat, 'has')} no leader or Cheap Hero to play.`,
);

const announce = battleRules.step('announce', noArgs, (game) => {
  const { sides } = battleOf(game.table);
  game.table.dialers = sides.map(({ lead }) => lead);
  for (const side of sides) {
    side.leaderless = leaderOptions(game.view(side.lead))[0] === null;
    if (side.leaderless) leaderless(game, { seat: side.lead });
  }
});

/** CARD-23. */
const openQuestions = battleRules.step('open-questions', noArgs, (game) => plansOpenToQuestion.begin(game, 'battle'));
const closeQuestions = battleRules.step('close-questions', noArgs, (game) => plansOpenToQuestion.end(game));

const standing = battleRules.step('standing-powers', noArgs, (game) =>
  game.next(...battleOf(game.table).sides.map(({ lead }) => standingPowers({ seat: lead }))),
);

const beginPlans = battleRules.step('begin-plans', noArgs, (game) => {
  battleOf(game.table).stage = 'plans';
  game.next(planDecision({}), reveal({}));
});

function planWords({ leader, weapon, defense, dial, spice, extras }: Plan): string {
  const added = Object.entries(extras)
    .filter(([, value]) => value)
    .map(([name, value]) => (value === true ? words(name) : `${words(name).toLowerCase()} ${value}`));
  const cards = [weapon, defense].filter((card) => card !== null).map(cardName);
  return listOf([
    `a dial of ${dial}`,
    ...(spice > 0 ? [`${spice} spice`] : []),
    leader ? leaderName(leader) : 'no leader',
    ...cards,
    ...added,
  ]);
}

const planRevealed = battleRules.event<{ seat: FactionId; plan: Plan }>(
  'plan-revealed',
  'BATTLE-18',
  ({ seat, plan }) => `${factionName(seat)} revealed ${planWords(plan)}.`,
);

const reveal = battleRules.step('reveal', noArgs, (game) => {
  const battle = battleOf(game.table);
  battle.stage = 'revealed';
  for (const side of battle.sides) planRevealed(game, { seat: side.lead, plan: planOf(side) });
});

const end = battleRules.step('end', noArgs, (game) => {
  game.table.battle = null;
  expire(game.table, 'battle');
  game.next(settle({}));
});
keptUntil(battleRules, 'battle', end);

const sequence = (): Frame[] => [
  battleChosen({}),
  announce({}),
  openQuestions({}),
  openWindow({ moment: 'battle' }),
  battlePreparation({}),
  standing({}),
  voiceAndPrescience({}),
  openWindow({ moment: 'plans' }),
  closeQuestions({}),
  beforePlans({}),
  announce({}),
  beginPlans({}),
  plansRevealed({}),
  traitorDecision({}),
  traitorsRevealed({}),
  decide({}),
  paySupport({}),
  takeLosses({}),
  settleCards({}),
  aftermath({}),
  battleEnding({}),
  end({}),
];

const chosen = battleRules.event<{ territory: TerritoryId; aggressor: FactionId; defender: FactionId }>(
  'battle-chosen',
  'BATTLE-6',
  ({ territory, aggressor, defender }) =>
    `A battle began in ${territoryName(territory)}: ${factionName(aggressor)}, the aggressor, against ${factionName(defender)}.`,
);

export const fight = battleRules.step(
  'fight',
  shape({ territory: territoryId, aggressor: seated, defender: seated }),
  (game, args) => {
    game.table.battle = {
      territory: args.territory,
      stage: 'preparation',
      sides: [newSide(args.aggressor), newSide(args.defender)],
      outcome: null,
    };
    chosen(game, args);
    game.next(...sequence());
  },
);

battleRules.sampler('known', (sampling) => {
  const { world } = sampling;
  for (const { lead, plan, cards } of world.table.battle?.sides ?? []) {
    claimHold(sampling, lead, PLAN_CARDS, { cards });
    if (plan && isPending(world, paySupport))
      claimHold(sampling, lead, PLAN_SPICE, { spice: costOf(world, lead, plan) });
  }
});

battleRules.invariant((game, report) => {
  const { battle } = game.table;
  if (!battle) return;
  const [aggressor, defender] = battle.sides;
  const revealed = battle.stage === 'revealed' || battle.stage === 'decided';
  if (aggressor.members.some((seat) => defender.members.includes(seat)))
    report('table.battle.sides', 'a faction is on both sides');
  if (revealed === (isPending(game, beginPlans) || isPending(game, reveal)))
    report('table.battle.stage', 'disagrees with the pending work');
  if ((battle.outcome === null) !== isPending(game, decide))
    report('table.battle.outcome', 'disagrees with the pending work');
  if (![null, aggressor.lead, defender.lead].includes(battle.outcome?.winner ?? null))
    report('table.battle.outcome.winner', 'is not a combatant');
  battle.sides.forEach(({ lead, dials, members, plan, cards }, index) => {
    const path = `table.battle.sides.${index}`;
    if (!members.includes(lead) || !members.includes(dials))
      report(`${path}.members`, 'leaves out a faction that fights');
    if (revealed !== (plan !== null)) report(`${path}.plan`, 'disagrees with the stage of the battle');
    const disc = plan?.leader === 'cheap-hero' ? null : plan?.leader;
    if (disc && (game.table.leaders[disc]?.usedIn ?? battle.territory) !== battle.territory)
      report('table.battle.territory', `is not where ${disc} has fought`);
    if (without(cards, heldFor(game.secrets(lead), PLAN_CARDS)?.cards ?? []).length > 0)
      report(`${path}.cards`, 'a played card is not set apart');
  });
});

/** What is left of a battle is the tail of its sequence, so no step can run twice or be skipped. */
battleRules.invariant(({ table, hidden }, report) => {
  if (!table.battle) return;
  const expected = sequence()
    .map(({ step }) => step)
    .reverse();
  const pending = hidden.stack.map(({ step }) => step);
  const left = pending.slice(pending.indexOf(end.id));
  const tail = left.findIndex((step, index) => step !== expected[index]);
  if (tail >= 0 && left.slice(tail).some((step) => expected.includes(step)))
    report('hidden.stack', 'the steps of the battle are out of order');
});
