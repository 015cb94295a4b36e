/** ATR-5, ATR-10 and the Karama power, ATR-18. The answer and its hold on a plan are in core/battle/prescience.ts. */
import { z } from 'zod';
import {
  asSpecialKarama,
  battleOf,
  cancellable,
  canUse,
  cardsOf,
  claimCards,
  claimSpice,
  defineModule,
  disclosures,
  factionName,
  findAction,
  its,
  must,
  oneSeat,
  openWindow,
  opposing,
  planAction,
  plansFirst,
  playSpecialKarama,
  sideServedBy,
  voiceAndPrescience,
  withAdvanced,
  withFaction,
  type ConfidenceAccess,
  type FactionId,
  type Plan,
  type TableView,
} from '../../authoring.js';
import { answerPrescience, askableElements, elementAsked, elementHidden } from '../../mechanisms/prescience.js';

export const atreidesPrescience = defineModule('atreides-prescience', withFaction('atreides'));

/** `seat` is the opponent. */
const ask = atreidesPrescience.decision('ask', oneSeat, {
  title: (_, { seat }) => `Use Prescience on ${factionName(seat)}?`,
  who: () => 'atreides',
  pass: 'Do not ask',
});

atreidesPrescience
  .action(ask, 'prescience', 'Use Prescience')
  .one('element', {
    label: 'Part of the plan',
    of: 'word',
    options: (view, _, { seat }) => askableElements(view, seat),
  })
  .does((game, asker, { element }, { seat: target }) => {
    elementAsked(game, { asker, target, element });
    const detail = `the ${element} of ${factionName(target)}`;
    game.next(cancellable({ power: 'prescience', detail, proceed: [answerPrescience({ asker, target, element })] }));
  });

atreidesPrescience.on(voiceAndPrescience, 'ATR-5', (game) => {
  const side = sideServedBy(game.table, 'atreides');
  if (side && canUse(game, 'prescience')) game.next(ask({ seat: opposing(game.table, side).lead }));
});

export const atreidesKarama = defineModule('atreides-karama', withAdvanced('atreides'));

const watched = atreidesKarama.lasting('plan-watched');
export const watchedSeat = ({ table }: TableView): FactionId | null =>
  table.effects.find(({ id }) => id === watched.name)?.seat ?? null;

const watching = atreidesKarama.event<{ seat: FactionId }>(
  'plan-watched',
  'ATR-18',
  ({ seat }) => `${factionName(seat)} must make ${its(seat)} plan first, and Atreides will see it.`,
);

const watch = atreidesKarama.step('watch', oneSeat, (game, { seat }) => {
  watched.begin(game, 'battle', seat);
  watching(game, { seat });
});

asSpecialKarama(
  'atreides',
  atreidesKarama
    .action(openWindow, 'see-plan', 'Play Karama to see a whole plan')
    .when((_, { moment }) => moment === 'plans'),
)
  .one('target', {
    of: 'faction',
    options: ({ table, seat }) =>
      battleOf(table)
        .sides.map(({ lead }) => lead)
        .filter((lead) => lead !== seat),
  })
  .does((game, seat, { card, target }) => playSpecialKarama(game, seat, card, watch({ seat: target })));

atreidesKarama.adjust(plansFirst, 'ATR-18', (first, game) => first ?? watchedSeat(game));

type SeenPlan = Pick<Plan, 'leader' | 'weapon' | 'defense'> & Partial<Pick<Plan, 'dial' | 'spice'>>;

/** Never stored: `disclosures` reads it from the sealed plan. */
export const seenPlan: ConfidenceAccess<SeenPlan> = atreidesKarama.confidence(
  'seen-plan',
  z.custom<SeenPlan>(() => false),
  {
    known(sampling) {
      const { view } = sampling;
      const [seat, plan] = [watchedSeat(view), seenPlan.get(view)];
      if (!seat || !plan) return;
      claimCards(sampling, seat, cardsOf(plan));
      claimSpice(sampling, seat, plan.spice ?? 0);
    },
    answers({ world, view, random }) {
      const seat = watchedSeat(view);
      const seen = seenPlan.get(view);
      seenPlan.clear(world);
      if (!seat || seat === view.seat || view.table.battle?.stage !== 'plans' || view.awaiting.length === 1) return;
      const attempt = { action: planAction, view: world.view(seat), args: {}, random };
      const matching = seen && findAction({ ...attempt, guard: (_, plan) => (fits(plan, seen) ? null : MISMATCH) });
      world.secrets(seat).sealed = must(matching ?? findAction(attempt), 'a legal plan');
    },
  },
);

const MISMATCH = { code: 'not-as-seen', reason: 'Not the plan that was seen' };
const fits = (plan: Record<string, unknown>, seen: SeenPlan): boolean =>
  Object.entries(seen).every(([field, value]) => plan[field] === undefined || plan[field] === value);

atreidesKarama.adjust(disclosures, 'ATR-18', (shared, game, reader) => {
  const target = reader === 'atreides' && game.table.battle?.stage === 'plans' ? watchedSeat(game) : null;
  const sealed = target && game.secrets(target).sealed;
  if (!target || !sealed) return shared;
  const { type: _type, ...plan } = sealed;
  const { leader, weapon, defense } = plan;
  // ATR-19: the fields that modules add, such as an ally's share of the spice, would hint at a hidden dial.
  const value = elementHidden(game, false, { target, element: 'dial' }) ? { leader, weapon, defense } : plan;
  shared.confidences.push({ name: seenPlan.name, key: '', audience: [reader], value });
  return shared;
});
