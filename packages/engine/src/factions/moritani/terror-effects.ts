/** What each revealed Terror token does (MORI-13 to MORI-20). */
import {
  allianceFormed,
  areEnemies,
  arrive,
  bucketsOf,
  cardReceived,
  defineModule,
  destinationRefusal,
  destroy,
  discard,
  distinct,
  drawIntoHand,
  factionName,
  forcesIn,
  freeCards,
  freeSpice,
  gainSpice,
  groupsOf,
  handLimit,
  handLimits,
  hasRoom,
  income,
  killLeader,
  landingRefusal,
  LEADERS,
  livingLeaders,
  locationsOf,
  loseSpice,
  narrowSpice,
  noArgs,
  oneSeat,
  partingRefusal,
  passCard,
  pickWith,
  refuse,
  reservesOf,
  shape,
  shuffleWith,
  sideOf,
  statusOf,
  territoryId,
  territoryName,
  territoryOf,
  withFaction,
  type FactionId,
  type Play,
  type TableView,
  type TerritoryId,
} from '../../authoring.js';
import { atomicsDetonated, terror, type TerrorToken } from '../../mechanisms/terror-tokens.js';
import { extort } from './extortion.js';

export const terrorEffects = defineModule('terror-effects', withFaction('moritani'));

const MOST_ATTACKERS = 5;

interface Target {
  entrant: FactionId;
  territory: TerritoryId;
}

function assassinate(game: Play, { entrant }: Target): void {
  const leaders = livingLeaders(game, entrant);
  if (leaders.length === 0) return;
  const leader = pickWith(game.hidden, 'terror', leaders);
  killLeader(game, leader, 'MORI-13');
  income(game, 'moritani', LEADERS[leader].strength, 'MORI-13', 'for the assassination');
}

function discardAtRandom(game: Play, seat: FactionId, cards: number, rule: string): void {
  if (cards <= 0) return;
  discard(game, seat, shuffleWith(game.hidden, 'terror', [...game.secrets(seat).hand]).slice(0, cards), rule);
}

const cardsOverLimit = (reader: TableView, seat: FactionId): number =>
  statusOf(reader.table, seat).handSize - handLimit(reader, seat);

const trimHand = terrorEffects.step('trim-hand', oneSeat, (game, { seat }) =>
  discardAtRandom(game, seat, cardsOverLimit(game, seat), 'MORI-16'),
);

function trimHands(game: Play): void {
  game.next(...sideOf(game.table, 'moritani').map((seat) => trimHand({ seat })));
}

const aftermathLeft = terrorEffects.event<{ territory: TerritoryId }>(
  'atomics-aftermath',
  'MORI-14',
  ({ territory }) =>
    `Nobody may ship into ${territoryName(territory)} again, and Moritani and its ally may hold one card fewer.`,
);

function detonate(game: Play, { territory }: Target): void {
  destroy(game, forcesIn(game.table, territory), 'other', 'MORI-14');
  terror.of(game.table).aftermath = territory;
  aftermathLeft(game, { territory });
  atomicsDetonated(game, { territory });
  trimHands(game);
}

terrorEffects.adjust(destinationRefusal, 'MORI-15', (refusal, { table }, { to }) => {
  const { aftermath } = terror.of(table);
  if (refusal || aftermath !== territoryOf(to)) return refusal;
  return refuse('atomics-aftermath', () => `Nobody may ship into ${territoryName(aftermath)} since the Atomics`);
});

terrorEffects.adjust(handLimits, 'MORI-16', (limit, { table }, seat) =>
  terror.of(table).aftermath !== null && !areEnemies(table, 'moritani', seat) ? limit - 1 : limit,
);

terrorEffects.on(allianceFormed, 'MORI-16', (game, { seats }) => {
  if (seats.includes('moritani') && terror.of(game.table).aftermath !== null) trimHands(game);
});

/** `seat` is the entrant, here and in Sabotage. */
const rob = terrorEffects.decision('robbery', oneSeat, {
  title: (_, { seat }) => `Robbery: take half the spice of ${factionName(seat)}, or draw a card`,
  who: () => 'moritani',
});

const robbed = terrorEffects.event<{ seat: FactionId; amount: number }>(
  'robbed',
  'MORI-18',
  ({ seat, amount }) => `Moritani robbed ${factionName(seat)} of ${amount} spice.`,
);

terrorEffects.action(rob, 'rob-spice', 'Take half its spice').does((game, thief, _, { seat }) => {
  const amount = Math.ceil(freeSpice(game.secrets(seat)) / 2);
  narrowSpice(game.table, seat, { least: 2 * amount - 1, most: 2 * amount });
  loseSpice(game.state, seat, amount);
  gainSpice(game.state, thief, amount);
  robbed(game, { seat, amount });
});

const makeRoom = terrorEffects.decision('make-room', noArgs, {
  title: 'Your hand is over its limit: discard a card',
  who: (game) => (cardsOverLimit(game, 'moritani') > 0 ? 'moritani' : null),
  exclusive: true,
});

terrorEffects
  .action(makeRoom, 'discard-card', 'Discard')
  .one('card', { of: 'card', options: ({ secrets }) => distinct(freeCards(secrets)) })
  .does((game, seat, { card }) => discard(game, seat, [card], 'MORI-18'));

const drew = terrorEffects.event<object>('robbery-drew-card', 'MORI-18', () => 'Moritani drew a treachery card.');

terrorEffects.action(rob, 'rob-card', 'Draw a treachery card').does((game, seat) => {
  if (drawIntoHand(game, seat, 'MORI-18')) drew(game, {});
  game.next(makeRoom({}));
});

const plant = terrorEffects.decision('sabotage', oneSeat, {
  title: (_, { seat }) => `Sabotage: give ${factionName(seat)} one of your cards?`,
  who: (game, { seat }) => (statusOf(game.table, 'moritani').handSize > 0 && hasRoom(game, seat) ? 'moritani' : null),
  pass: 'Give nothing',
});

const planted = terrorEffects.event<{ seat: FactionId }>(
  'card-planted',
  'MORI-19',
  ({ seat }) => `Moritani gave ${factionName(seat)} a card.`,
);

terrorEffects
  .action(plant, 'plant-card', 'Give a card')
  .one('card', {
    of: 'card',
    options: ({ secrets }) => distinct(freeCards(secrets)),
    refuse: (view, { card }) => partingRefusal(view, { cards: [card] }),
  })
  .does((game, giver, { card }, { seat }) => {
    passCard(game.state, giver, seat, card);
    planted(game, { seat });
    cardReceived(game, { seat, card, rule: 'MORI-19' }, [giver, seat]);
  });

function sabotage(game: Play, { entrant }: Target): void {
  discardAtRandom(game, entrant, 1, 'MORI-19');
  game.next(plant({ seat: entrant }));
}

const sneakIn = terrorEffects.decision('sneak-attack', shape({ territory: territoryId }), {
  title: (_, { territory }) => `Sneak Attack: send up to ${MOST_ATTACKERS} forces into ${territoryName(territory)}?`,
  who: (game, { territory }) =>
    reservesOf(game.table, 'moritani').length > 0 &&
    locationsOf(territory).some((to) => !landingRefusal(game, 'moritani', to))
      ? 'moritani'
      : null,
  pass: 'Send none',
});

terrorEffects
  .action(sneakIn, 'sneak-attack', 'Send forces')
  .one('to', {
    of: 'location',
    options: (_view, _, { territory }) => locationsOf(territory),
    refuse: (view, { to }) => landingRefusal(view, view.seat, to),
  })
  .allocation('forces', {
    of: 'forces',
    over: ({ table, seat }) => ({ buckets: bucketsOf(reservesOf(table, seat)), min: 1, max: MOST_ATTACKERS }),
  })
  .does((game, seat, { to, forces }) =>
    game.next(arrive({ seat, forces: groupsOf(seat, forces), to, how: 'placement', rule: 'MORI-20' })),
  );

const EFFECTS: Record<TerrorToken, (game: Play, target: Target) => void> = {
  assassination: assassinate,
  atomics: detonate,
  extortion: extort,
  robbery: (game, { entrant }) => game.next(rob({ seat: entrant })),
  sabotage,
  'sneak-attack': (game, { territory }) => game.next(sneakIn({ territory })),
};

export const strike = (game: Play, token: TerrorToken, target: Target): void => EFFECTS[token](game, target);
