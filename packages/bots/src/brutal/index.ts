/** A trained policy and value, with search on top. What has no network is played as `hard` would. */
import { isLegal } from '@arrakis/engine';
import { answersFrom } from '../basics.js';
import type { Advice } from '../bot.js';
import { planAdvice } from '../hard/battle.js';
import { moveAdvice, shipmentAdvice } from '../hard/campaign.js';
import { allianceAdvice } from '../hard/nexus.js';
import type { Adviser } from '../playbook.js';
import { HARD_PHASES, HARD_SPECIALISTS } from '../hard/index.js';
import { Choice, type Counselled, type Inclination } from '../learning/choice.js';
import { KIND_OF, menuOf, type Kind } from '../learning/menus/index.js';
import { Tape } from '../learning/tape.js';
import { shippedFor } from './model.js';
import { reasonFor } from './reasons.js';
import { rate } from './search.js';
import type { Mind, Playbook, Weights } from './weights.js';

/** An action that the networks would explore less often than this is not considered. */
const LEAST_CHANCE = 0.004;
/** Scores are in points of the win. */
const POINTS = 100;

const ADVISERS: Partial<Record<Kind, Adviser<Weights>>> = {
  shipment: shipmentAdvice,
  move: moveAdvice,
  plan: planAdvice,
};

const tape = new Tape();

/** `hard`'s advice, in points of the win. It and the networks err in different ways, so the two together err less. */
function counselOn(mind: Mind, kind: Kind): Counselled[] {
  const { instinct: perSpice, conviction } = mind.weights;
  const inLogOdds = (advice: readonly Advice[], points: number): Counselled[] =>
    advice.map(({ action, score }) => ({ action, score: (score * points) / (POINTS * conviction) }));
  if (kind === 'alliance') return inLogOdds(allianceAdvice(mind), 1 / 2);
  const adviser = ADVISERS[kind];
  return adviser ? inLogOdds(adviser(mind), perSpice) : [];
}

function inclinationsOf(mind: Mind, kind: Kind): Inclination[] {
  const { view } = mind;
  const network = shippedFor(view.table).policies[kind];
  if (!network) return [];
  const counsel = counselOn(mind, kind);
  const choice = new Choice({ network, kind, view, menu: menuOf(view, kind), usual: null }, tape.clear());
  return choice.inclinations(LEAST_CHANCE, counsel);
}

function adviceOn(mind: Mind, kind: Kind): Advice[] {
  const { view } = mind;
  const liked = inclinationsOf(mind, kind).filter(({ action }) => isLegal(view, action));
  return rate(mind, kind, liked).map((rated) => ({
    action: rated.action,
    score: -POINTS * rated.behind,
    get reason() {
      return reasonFor(view, rated);
    },
  }));
}

const judgement: Playbook = {
  advice: Object.fromEntries(
    Object.entries(KIND_OF).map(([decision, kind]) => [decision, (mind: Mind) => adviceOn(mind, kind)]),
  ),
  answers: {
    'prescience/answer': (mind) =>
      answersFrom(
        mind.view,
        rate({ ...mind, weights: { ...mind.weights, budget: 0 } }, 'plan', inclinationsOf(mind, 'plan')).map(
          ({ action }) => action,
        ),
      ),
  },
};

export const BRUTAL_PLAYBOOKS: readonly Playbook[] = [...HARD_SPECIALISTS, judgement, ...HARD_PHASES];
