/** HOME-95 to HOME-100. */
import {
  allianceEnded,
  allyOf,
  CARDS,
  cardsDiscarded,
  defineModule,
  distinct,
  hasClass,
  income,
  leaderPrice,
  leadersRevivableByCard,
  must,
  noArgs,
  occupies,
  opposing,
  revivableLeaders,
  sideControls,
  sideOf,
  statusOfLeader,
  strongholdsOf,
  winsByStrongholds,
  WORLDS,
  type CardId,
  type FactionId,
  type LeaderId,
  type TableView,
  type TerritoryId,
} from '../../authoring.js';
import { DUKE, dukePatron, dukeTerm, gainDuke, setDukeAside } from '../../mechanisms/duke-vidal.js';
import {
  isHigh,
  isOccupierOrAlly,
  isPenalised,
  occupierChanged,
  occupierOf,
  withWorld,
  worldsOccupiedBy,
} from '../../mechanisms/homeworlds.js';
import { namesTheLead } from '../../mechanisms/joint-side.js';

const WORLD = 'world:ecaz';
const SPICE_PER_POISON = 3;
const NATIVES_TO_CONQUER = 2;
const DUKE_PRICE = 5;

export const ecazWorld = defineModule('ecaz-world', withWorld(WORLD));

const isPoisonWeapon = (card: CardId): boolean => CARDS[card].kind === 'weapon' && hasClass(card, 'poison-weapon');

ecazWorld.on(cardsDiscarded, 'HOME-95', (game, { discards }) => {
  const poisons = discards.filter(({ card }) => isPoisonWeapon(card)).length;
  if (isHigh(game.table, WORLD)) income(game, 'ecaz', SPICE_PER_POISON * poisons, 'HOME-95', 'for discarded poison');
});

ecazWorld.adjust(winsByStrongholds, 'HOME-96', (wins, { table }, seat) => {
  const pair = sideOf(table, seat);
  if (wins || pair.length < 2 || !pair.includes('ecaz') || !isHigh(table, WORLD)) return wins;
  const conquered = pair.flatMap((each) => worldsOccupiedBy(table, each)).map((world) => WORLDS[world].native);
  const isShared = (stronghold: TerritoryId): boolean =>
    pair.every((each) => occupies(table, each, stronghold)) && sideControls(table, seat, stronghold);
  return distinct(conquered).length >= NATIVES_TO_CONQUER && strongholdsOf(table).some(isShared);
});

ecazWorld.adjust(namesTheLead, 'HOME-97', (seat, { table }, side) =>
  isPenalised(table, WORLD) ? opposing(table, side).lead : seat,
);

ecazWorld.adjust(dukePatron, 'HOME-98', (_, { table }) => occupierOf(table, WORLD));

const dukeLives = (reader: TableView): boolean => !statusOfLeader(reader, DUKE).dead;

const assign = ecazWorld.decision('assign-duke', noArgs, {
  title: 'Take Duke Vidal, or give him to your ally',
  who: (game) => (dukeLives(game) ? occupierOf(game.table, WORLD) : null),
});

ecazWorld
  .action(assign, 'assign-duke', 'Let this faction hold him')
  .one('to', { of: 'faction', options: ({ table, seat }) => sideOf(table, seat) })
  .does((game, _, { to }) => gainDuke(game, to, 'occupier'));

ecazWorld.on(occupierChanged, 'HOME-98', (game, { world }) => {
  if (world !== WORLD || !dukeLives(game)) return;
  const occupier = occupierOf(game.table, WORLD);
  if (occupier && allyOf(game.table, occupier)) game.next(assign({}));
  else if (occupier) gainDuke(game, occupier, 'occupier');
  // HOME-100.
  else if (dukeTerm.of(game.table) === 'occupier') setDukeAside(game);
});

function withDukeForOccupier(leaders: LeaderId[], reader: TableView, seat: FactionId): LeaderId[] {
  if (!occupierOf(reader.table, WORLD) || dukeLives(reader)) return leaders;
  const others = leaders.filter((leader) => leader !== DUKE);
  return isOccupierOrAlly(reader.table, WORLD, seat) ? [...others, DUKE] : others;
}

ecazWorld.adjust(revivableLeaders, 'HOME-99', withDukeForOccupier);
ecazWorld.adjust(leadersRevivableByCard, 'HOME-99', withDukeForOccupier);

ecazWorld.adjust(leaderPrice, 'HOME-99', (price, { table }, { seat, leader }) =>
  leader === DUKE && isOccupierOrAlly(table, WORLD, seat) ? DUKE_PRICE : price,
);

ecazWorld.on(allianceEnded, 'HOME-100', (game) => {
  const occupier = occupierOf(game.table, WORLD);
  if (!occupier || dukeTerm.of(game.table) !== 'occupier') return;
  const holder = must(statusOfLeader(game, DUKE).holder, 'a holder of Duke Vidal');
  if (!isOccupierOrAlly(game.table, WORLD, holder)) gainDuke(game, occupier, 'occupier');
});
