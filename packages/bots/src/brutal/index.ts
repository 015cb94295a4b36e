/** A trained policy and value, with search on top. What has no network is played as `hard` would. */
import { answersFrom } from '../basics.js';
import type { Advice, Wish } from '../bot.js';
import { HARD_PHASES, HARD_SPECIALISTS } from '../hard/index.js';
import { KIND_OF, type Kind } from '../learning/menus/index.js';
import { opinionsOn, POINTS } from './opinions.js';
import { reasonFor } from './reasons.js';
import { searched, unsearched } from './search.js';
import type { Mind, Playbook } from './weights.js';

function adviceOn(mind: Mind, kind: Kind): Advice[] {
  return searched(mind, kind, opinionsOn(mind, kind)).map((rated) => ({
    action: rated.action,
    score: -POINTS * rated.behind,
    get reason() {
      return reasonFor(mind.view, rated);
    },
  }));
}

/** Prescience is answered from a plan that is made for the purpose. No plan is legal yet, so none can be played out. */
function answerPrescience(mind: Mind): Iterable<Wish> {
  const opinions = opinionsOn(mind, 'plan', () => true);
  const plans = unsearched(mind, opinions).map(({ action }) => action);
  return answersFrom(mind.view, plans);
}

const judgement: Playbook = {
  advice: Object.fromEntries(
    Object.entries(KIND_OF).map(([decision, kind]) => [decision, (mind: Mind) => adviceOn(mind, kind)]),
  ),
  answers: { 'prescience/answer': answerPrescience },
};

export const BRUTAL_PLAYBOOKS: readonly Playbook[] = [...HARD_SPECIALISTS, judgement, ...HARD_PHASES];
