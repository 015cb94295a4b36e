/** ATR-11 to ATR-17. The token lives among the leaders, so it dies and revives as they do. */
import { planAction } from '../../core/battle/plan.js';
import { battleOf, sideLedBy, opposing } from '../../core/battle/sides.js';
import { leadersSettled, leaderStrength, standingPowers, traitorCallable } from '../../core/hooks/battle.js';
import { killLeader, statusOfLeader, unveil } from '../../core/leaders.js';
import { forcesLost } from '../../core/losses.js';
import { cancellable, canUse } from '../../core/powers.js';
import { revivableLeaders } from '../../core/economy/revival.js';
import { addPromise } from '../../core/talk/statements/catalogue.js';
import { will } from '../../core/talk/statements/promise-kinds.js';
import { withAdvanced } from '../../data/modules.js';
import { below, defineModule, type SeatView } from '../../kernel/index.js';
import { count } from '../../state/atoms.js';
import type { Side } from '../../state/battle.js';
import { countForces } from '../../state/forces.js';
import { statusOf } from '../../state/table.js';

const m = defineModule('kwisatz-haderach', withAdvanced('atreides'));
export { m as kwisatzHaderach };

const TOKEN = 'kwisatz-haderach';
export const LOSSES_TO_AWAKEN = 7;

/** Others can only guess it from the losses they remember, so a sample grows with the turn. */
export const battleLosses = m.secretSlice(
  'battle-losses',
  'atreides',
  count,
  () => 0,
  ({ view, random }) => below(random, 4 * view.table.turn),
);

m.staging('battleLosses', count, (game, losses = 0) => battleLosses.set(game.secrets('atreides'), losses));

const awakened = m.event<object>('kwisatz-haderach-awakened', 'ATR-11', () => 'The Kwisatz Haderach has awakened.');

m.listen(forcesLost, 'ATR-11', (game, { forces, cause }) => {
  if (cause !== 'battle') return;
  const secrets = game.secrets('atreides');
  const before = battleLosses.of(secrets);
  const after = before + countForces(forces.filter(({ faction }) => faction === 'atreides'));
  battleLosses.set(secrets, after);
  if (before < LOSSES_TO_AWAKEN && after >= LOSSES_TO_AWAKEN) awakened(game, {}, ['atreides']);
});

/** In every Atreides battle, so that the window says nothing of the count (ATR-20). */
m.on(standingPowers, 'ATR-13', (game, { seat }) => {
  if (seat === 'atreides') game.next(cancellable({ power: TOKEN, lasts: 'battle' }));
});

export function mayAddKwisatzHaderach(view: SeatView): boolean {
  if ((battleLosses.find(view.secrets) ?? 0) < LOSSES_TO_AWAKEN || !canUse(view, TOKEN)) return false;
  const { dead, usedIn } = statusOfLeader(view, TOKEN);
  return !dead && (usedIn === null || usedIn === battleOf(view.table).territory);
}

m.extend(planAction, 'weapon')
  .flag('kwisatzHaderach', {
    label: 'Kwisatz Haderach',
    when: (view, { leader }) => leader !== null && mayAddKwisatzHaderach(view),
  })
  .does();

addPromise(m, 'plan', {
  id: 'plan-kwisatz',
  askable: (_, seat) => seat === 'atreides',
  blanks: {},
  words: (_, truth) => `${will(truth)} play the Kwisatz Haderach`,
  isTrueOf: (plan) => plan.kwisatzHaderach as boolean | undefined,
  arrange: ({ world }, seat, _, truth) => {
    if (truth) battleLosses.set(world.secrets(seat), LOSSES_TO_AWAKEN);
  },
});

const hasToken = (side: Side | undefined): boolean => side?.plan?.extras.kwisatzHaderach === true;

m.adjust(leaderStrength, 'ATR-13', (strength, _, side) => (hasToken(side) ? strength + 2 : strength));

m.adjust(traitorCallable, 'ATR-15', (callable, { table }, { side }) => callable && !hasToken(opposing(table, side)));

m.on(leadersSettled, 'ATR-14', (game) => {
  const { territory, outcome } = battleOf(game.table);
  if (!hasToken(sideLedBy(game.table, 'atreides'))) return;
  if (outcome?.kind === 'explosion') killLeader(game, TOKEN, 'ATR-16');
  else if (outcome?.kind === 'totals') unveil(game, TOKEN).usedIn = territory;
});

m.adjust(revivableLeaders, 'ATR-17', (leaders, reader, seat) => {
  const { dead, deaths } = statusOfLeader(reader, TOKEN);
  return seat === 'atreides' && dead && deaths <= statusOf(reader.table, seat).cycle ? [...leaders, TOKEN] : leaders;
});
