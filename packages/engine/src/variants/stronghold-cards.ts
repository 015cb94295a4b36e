/** HOLD-1 to HOLD-16. A card has its stronghold's id. */
import { z } from 'zod';
import {
  allyOf,
  arms,
  battleOf,
  battlePreparation,
  defineModule,
  factionName,
  hasClass,
  income,
  isWorthless,
  leadersSettled,
  MOBILE_STRONGHOLD,
  occupants,
  oneSeat,
  opposing,
  ownSide,
  phaseEnd,
  pieces,
  planCost,
  planOf,
  PRINTED_STRONGHOLDS,
  saidOf,
  seated,
  supportBudget,
  territoryId,
  territoryName,
  tieWinner,
  winningSide,
  withModule,
  type FactionId,
  type Play,
  type Table,
  type TableView,
  type TerritoryId,
} from '../authoring.js';
import { addedForces } from '../mechanisms/joint-side.js';

export const strongholdCardsRules = defineModule('stronghold-cards', withModule('stronghold-cards'));

const CARDS = [...PRINTED_STRONGHOLDS, MOBILE_STRONGHOLD];
const holders = z
  .partialRecord(territoryId, seated)
  .refine(
    (held) => Object.keys(held).every((card) => CARDS.includes(card)),
    'names a place that has no Stronghold Card',
  );

/** Who holds each card that is not set aside. */
export const strongholdCards = strongholdCardsRules.slice('stronghold-cards', holders, () => ({}));

strongholdCardsRules.staging('strongholdCards', holders, ({ table }, held = {}) => strongholdCards.set(table, held));

/** HOLD-3. */
function controller(table: Table, stronghold: TerritoryId): FactionId | undefined {
  const there = occupants(table, stronghold);
  const besideEcaz = there.includes('ecaz') ? there.filter((seat) => seat !== allyOf(table, 'ecaz')) : there;
  return besideEcaz.length === 1 ? besideEcaz[0] : undefined;
}

const changedHands = strongholdCardsRules.event<{ card: TerritoryId; seat: FactionId | null }>(
  'stronghold-card-moved',
  'HOLD-2',
  ({ card, seat }) => `The ${territoryName(card)} card ${seat ? `went to ${factionName(seat)}` : 'was set aside'}.`,
);

strongholdCardsRules.on(phaseEnd, 'HOLD-2', (game) => {
  const { table } = game;
  if (table.phase !== 'mentat') return;
  const held: z.infer<typeof holders> = {};
  for (const card of CARDS) {
    const seat = controller(table, card);
    if (seat) held[card] = seat;
    if (seat !== strongholdCards.of(table)[card]) changedHands(game, { card, seat: seat ?? null });
  }
  strongholdCards.set(table, held);
});

const borrowed = strongholdCardsRules.lasting('stronghold-borrowed');

/** The card whose advantage this lead has in the present battle. */
function advantageOf(reader: TableView, lead: FactionId): TerritoryId | null {
  const { territory } = battleOf(reader.table);
  if (strongholdCards.find(reader.table)?.[territory] !== lead) return null;
  return territory === MOBILE_STRONGHOLD
    ? ((borrowed.values(reader, lead)[0] as TerritoryId | undefined) ?? null)
    : territory;
}

const BANK_SUPPORT = 2;

strongholdCardsRules.adjust(supportBudget, 'HOLD-6', (budget, view) =>
  advantageOf(view, view.seat) === 'arrakeen' ? budget + BANK_SUPPORT : budget,
);
strongholdCardsRules.adjust(planCost, 'HOLD-6', (cost, reader, { seat, plan }) =>
  advantageOf(reader, seat) === 'arrakeen' ? cost - Math.min(BANK_SUPPORT, plan.spice) : cost,
);

strongholdCardsRules.adjust(arms, 'HOLD-8', (own, reader, { lead }) => {
  if (own.defense === null || advantageOf(reader, lead) !== 'carthag') return own;
  return own.weapon && hasClass(own.weapon, 'poison-weapon', 'weapon')
    ? own
    : { ...own, stops: [...own.stops, 'poison'] };
});

strongholdCardsRules.adjust(
  tieWinner,
  'HOLD-11',
  (winner, reader) =>
    battleOf(reader.table).sides.find(({ lead }) => advantageOf(reader, lead) === 'habbanya-sietch')?.lead ?? winner,
);

strongholdCardsRules.on(leadersSettled, 'HOLD-12', (game) => {
  const winner = winningSide(game.table);
  if (!winner || advantageOf(game, winner.lead) !== 'sietch-tabr') return;
  const loser = opposing(game.table, winner);
  income(
    game,
    winner.lead,
    Math.floor(planOf(loser).dial + addedForces(game, loser)),
    'HOLD-12',
    'with the Sietch Tabr card',
  );
});

strongholdCardsRules.on(leadersSettled, 'HOLD-13', (game) => {
  for (const side of battleOf(game.table).sides) {
    const { weapon, defense } = planOf(side);
    const worthless = [weapon, defense].filter((card) => card && isWorthless(card)).length;
    if (advantageOf(game, side.lead) === 'tueks-sietch')
      income(game, side.lead, 2 * worthless, 'HOLD-13', "with the Tuek's Sietch card");
  }
});

const otherCards = (table: Table, seat: FactionId): TerritoryId[] =>
  PRINTED_STRONGHOLDS.filter((card) => strongholdCards.of(table)[card] === seat);

const borrowing = strongholdCardsRules.event<{ seat: FactionId; card: TerritoryId }>(
  'stronghold-card-borrowed',
  'HOLD-15',
  ({ seat, card }) => `${saidOf(seat, 'has')} the advantage of ${territoryName(card)} in this battle.`,
);

function borrow(game: Play, seat: FactionId, card: TerritoryId): void {
  borrowed.begin(game, 'battle', seat, card);
  borrowing(game, { seat, card });
}

const pickCard = strongholdCardsRules.decision('borrow', oneSeat, {
  title: 'Whose advantage does the mobile stronghold borrow?',
  who: ({ table }, { seat }) => ownSide(table, seat).lead,
});

strongholdCardsRules
  .action(pickCard, 'borrow-advantage', 'Use this card')
  .one('stronghold', { of: 'territory', options: ({ table, seat }) => otherCards(table, seat) })
  .does((game, seat, { stronghold }) => borrow(game, seat, stronghold));

strongholdCardsRules.on(battlePreparation, 'HOLD-15', (game) => {
  const { territory, sides } = battleOf(game.table);
  const seat = territory === MOBILE_STRONGHOLD ? strongholdCards.of(game.table)[territory] : undefined;
  if (!seat || !sides.some(({ lead }) => lead === seat)) return;
  const [only, ...others] = otherCards(game.table, seat);
  if (others.length > 0) game.next(pickCard({ seat }));
  else if (only) borrow(game, seat, only);
});

strongholdCardsRules.contribute(pieces, ({ table }) =>
  Object.entries(strongholdCards.of(table)).map(([id, holder]) => ({ family: 'stronghold', id, holder })),
);
