/** Income from the spice in battle plans (CHOAM-37, CHOAM-38), and paying for the ally's forces (CHOAM-44). */
import {
  aftermath,
  allyOf,
  battleOf,
  beforeLosses,
  cancellable,
  claimHold,
  costOf,
  count,
  defineModule,
  factionName,
  freeSpice,
  income,
  isPending,
  its,
  loseSpice,
  oneSeat,
  partOfAftermath,
  paySupport,
  planAction,
  planCost,
  planOf,
  refundOf,
  release,
  seated,
  setApart,
  shape,
  sideLedBy,
  standingPowers,
  supportBudget,
  supportShare,
  supportShared,
  withAdvanced,
  type ConfidenceAccess,
  type Plan,
  type SeatView,
  type Side,
  type Table,
  type TableView,
} from '../../authoring.js';

export const battleSpice = defineModule('battle-spice', withAdvanced('choam'));

const HOLD = 'ally-support';

const paidByChoam = (plan: Plan | null | undefined): number => Number(plan?.extras.allySpice ?? 0);
const allySide = (table: Table): Side | undefined => sideLedBy(table, allyOf(table, 'choam'));

/** Stands until the plans are revealed. */
const supportOffer: ConfidenceAccess<number> = battleSpice.confidence('support-offer', count, {
  known(sampling) {
    const { world, view } = sampling;
    const used = isPending(world, paySupport) ? paidByChoam(allySide(world.table)?.plan) : 0;
    claimHold(sampling, 'choam', HOLD, { spice: supportOffer.get(view) ?? used });
  },
});

const offered = battleSpice.event<{ amount: number }>(
  'support-offered',
  'CHOAM-44',
  ({ amount }) => `CHOAM offered up to ${amount} spice for its ally's forces.`,
);

const offer = battleSpice.decision('offer', oneSeat, {
  title: (_, { seat }) => `Offer spice for the forces of ${factionName(seat)}?`,
  who: () => 'choam',
  pass: 'Offer nothing',
});

battleSpice
  .action(offer, 'offer-support', 'Offer spice')
  .number('amount', { range: ({ secrets }) => ({ min: 1, max: freeSpice(secrets) }) })
  .does((game, choam, { amount }, { seat }) => {
    setApart(game.secrets(choam), HOLD, { spice: amount });
    supportOffer.set(game, amount, [choam, seat]);
    offered(game, { amount }, [choam, seat]);
  });

battleSpice.on(standingPowers, 'CHOAM-44', (game, { seat }) => {
  if (allyOf(game.table, 'choam') === seat)
    game.next(cancellable({ power: 'ally-support', proceed: [offer({ seat })] }));
});

const offerTo = (view: SeatView): number => (view.seat === 'choam' ? 0 : (supportOffer.get(view) ?? 0));

battleSpice.adjust(supportBudget, 'CHOAM-44', (budget, view) => budget + offerTo(view));
battleSpice.adjust(planCost, 'CHOAM-44', (cost, _, { plan }) => cost - paidByChoam(plan));

/** The most of the offer that a plan can use: what its support would otherwise cost the lead. */
function usable(view: SeatView, { spice }: { spice: number }): number {
  return Math.min(
    offerTo(view),
    costOf(view, view.seat, { leader: null, weapon: null, defense: null, spice, dial: 0, extras: {} }),
  );
}

battleSpice
  .extend(planAction, 'dial')
  .number('allySpice', {
    label: "Spice from CHOAM's offer",
    when: (view) => offerTo(view) > 0,
    range: (view, picked) => ({ min: 0, max: usable(view, picked) }),
    default: (view, picked) => (offerTo(view) > 0 ? usable(view, picked) : 0),
  })
  .does((game, seat, { allySpice }) => {
    if (allyOf(game.table, 'choam') !== seat) return;
    setApart(game.secrets('choam'), HOLD, { spice: allySpice });
    supportOffer.clear(game);
  });

const supported = battleSpice.event<{ amount: number }>(
  'ally-supported',
  'CHOAM-44',
  ({ amount }) => `CHOAM paid ${amount} spice for its ally's forces.`,
);

battleSpice.on(beforeLosses, 'CHOAM-44', (game) => {
  const amount = release(game.secrets('choam'), HOLD);
  const { outcome } = battleOf(game.table);
  if (
    amount === 0 ||
    (outcome?.kind === 'traitor' && outcome.winner !== null && outcome.winner === allyOf(game.table, 'choam'))
  )
    return;
  loseSpice(game.state, 'choam', amount);
  supported(game, { amount });
});

function shareOf(reader: TableView, side: Side): number {
  const plan = planOf(side);
  const banked = plan.spice - paidByChoam(plan) - refundOf(reader, side);
  return side.lead === 'choam' ? 0 : Math.floor(banked / 2);
}

const takeShare = battleSpice.step('take-share', shape({ seat: seated, amount: count }), (game, { seat, amount }) => {
  income(
    game,
    'choam',
    supportShare(game, amount, seat),
    'CHOAM-37',
    `of what ${factionName(seat)} paid for ${its(seat)} forces`,
  );
});

battleSpice.on(aftermath, 'CHOAM-37', (game) => {
  const { sides } = battleOf(game.table);
  const shares = sides
    .filter((side) => shareOf(game, side) > 0)
    .map((side) => ({ seat: side.lead, amount: shareOf(game, side) }))
    .flatMap((share) => [supportShared({ ...share, to: 'choam' }), takeShare(share)]);
  if (shares.length > 0 && sides.every(({ callers }) => callers.length === 0))
    game.next(cancellable({ power: 'battle-income', proceed: shares }));
});

partOfAftermath(battleSpice, takeShare);
