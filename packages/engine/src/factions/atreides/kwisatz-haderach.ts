/** ATR-11 to ATR-17. The token lives among the leaders, so it dies and revives as they do. */
import {
  addPromise,
  battleOf,
  below,
  cancellable,
  canUse,
  count,
  countForces,
  cycleOf,
  defineModule,
  forcesLost,
  killLeader,
  leadersSettled,
  leaderStrength,
  opposing,
  pieces,
  planAction,
  revivableLeaders,
  secretsIn,
  sideLedBy,
  standingPowers,
  statusOfLeader,
  traitorCallable,
  unveil,
  will,
  withAdvanced,
  type SeatView,
  type Side,
} from '../../authoring.js';

export const kwisatzHaderach = defineModule('kwisatz-haderach', withAdvanced('atreides'));

const TOKEN = 'kwisatz-haderach';
export const LOSSES_TO_AWAKEN = 7;

/** Others can only guess it from the losses they remember, so a sample grows with the turn. */
export const battleLosses = kwisatzHaderach.secretSlice(
  'battle-losses',
  'atreides',
  count,
  () => 0,
  ({ view, random }) => below(random, 4 * view.table.turn),
);

kwisatzHaderach.staging('battleLosses', count, (game, losses = 0) =>
  battleLosses.set(game.secrets('atreides'), losses),
);

const awakened = kwisatzHaderach.event<object>(
  'kwisatz-haderach-awakened',
  'ATR-11',
  () => 'The Kwisatz Haderach has awakened.',
);

kwisatzHaderach.listen(forcesLost, 'ATR-11', (game, { forces, cause }) => {
  if (cause !== 'battle') return;
  const secrets = game.secrets('atreides');
  const before = battleLosses.of(secrets);
  const after = before + countForces(forces.filter(({ faction }) => faction === 'atreides'));
  battleLosses.set(secrets, after);
  if (before < LOSSES_TO_AWAKEN && after >= LOSSES_TO_AWAKEN) awakened(game, {}, ['atreides']);
});

/** In every Atreides battle, so that the window says nothing of the count (ATR-20). */
kwisatzHaderach.on(standingPowers, 'ATR-13', (game, { seat }) => {
  if (seat === 'atreides') game.next(cancellable({ power: TOKEN, lasts: 'battle' }));
});

export function mayAddKwisatzHaderach(view: SeatView): boolean {
  if ((battleLosses.find(view.secrets) ?? 0) < LOSSES_TO_AWAKEN || !canUse(view, TOKEN)) return false;
  const { dead, usedIn } = statusOfLeader(view, TOKEN);
  return !dead && (usedIn === null || usedIn === battleOf(view.table).territory);
}

kwisatzHaderach
  .extend(planAction, 'weapon')
  .flag('kwisatzHaderach', {
    label: 'Kwisatz Haderach',
    when: (view, { leader }) => leader !== null && mayAddKwisatzHaderach(view),
  })
  .does();

addPromise(kwisatzHaderach, 'plan', {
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

kwisatzHaderach.adjust(leaderStrength, 'ATR-13', (strength, _, side) => (hasToken(side) ? strength + 2 : strength));

kwisatzHaderach.adjust(
  traitorCallable,
  'ATR-15',
  (callable, { table }, { side }) => callable && !hasToken(opposing(table, side)),
);

kwisatzHaderach.on(leadersSettled, 'ATR-14', (game) => {
  const { territory, outcome } = battleOf(game.table);
  if (!hasToken(sideLedBy(game.table, 'atreides'))) return;
  if (outcome?.kind === 'explosion') killLeader(game, TOKEN, 'ATR-16');
  else if (outcome?.kind === 'totals') unveil(game, TOKEN).usedIn = territory;
});

kwisatzHaderach.adjust(revivableLeaders, 'ATR-17', (leaders, reader, seat) => {
  const { dead, deaths } = statusOfLeader(reader, TOKEN);
  return seat === 'atreides' && dead && deaths <= cycleOf(reader, seat) ? [...leaders, TOKEN] : leaders;
});

kwisatzHaderach.contribute(pieces, (view) => {
  const secrets = secretsIn(view, 'atreides');
  const losses = secrets && battleLosses.of(secrets);
  if (losses === undefined || losses >= LOSSES_TO_AWAKEN) return [];
  const note = `${losses} of ${LOSSES_TO_AWAKEN} losses`;
  return [{ family: 'marker', id: 'kwisatz-haderach', holder: 'atreides', inSupply: true, state: losses, note }];
});
