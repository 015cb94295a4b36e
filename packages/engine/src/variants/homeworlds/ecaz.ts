/** HOME-95 to HOME-100. */
import { allianceEnded } from '../../core/alliances.js';
import { namesTheLead } from '../../mechanisms/joint.js';
import { opposing } from '../../core/battle/sides.js';
import { cardsDiscarded } from '../../core/cards.js';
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
import { winsByStrongholds } from '../../core/hooks/turn.js';
import { statusOfLeader } from '../../core/leaders.js';
import { income } from '../../core/economy/payment.js';
import { occupies, sideControls, strongholdsOf } from '../../core/presence.js';
import { leaderPrice, leadersRevivableByCard, revivableLeaders } from '../../core/economy/revival.js';
import type { TerritoryId } from '../../data/board.js';
import { CARDS, hasClass, type CardId } from '../../data/cards.js';
import type { FactionId } from '../../data/factions.js';
import { must } from '../../data/ids.js';
import type { LeaderId } from '../../data/leaders.js';
import { WORLDS } from '../../data/worlds.js';
import { defineModule, type TableView } from '../../kernel/index.js';
import { noArgs } from '../../state/atoms.js';
import { distinct } from '../../state/lists.js';
import { allyOf, sideOf } from '../../state/table.js';

const WORLD = 'world:ecaz';
const SPICE_PER_POISON = 3;
const NATIVES_TO_CONQUER = 2;
const DUKE_PRICE = 5;

const m = defineModule('ecaz-world', withWorld(WORLD));
export { m as ecazWorld };

const isPoisonWeapon = (card: CardId): boolean => CARDS[card].kind === 'weapon' && hasClass(card, 'poison-weapon');

m.on(cardsDiscarded, 'HOME-95', (game, { discards }) => {
  const poisons = discards.filter(({ card }) => isPoisonWeapon(card)).length;
  if (isHigh(game.table, WORLD)) income(game, 'ecaz', SPICE_PER_POISON * poisons, 'HOME-95', 'for discarded poison');
});

m.adjust(winsByStrongholds, 'HOME-96', (wins, { table }, seat) => {
  const pair = sideOf(table, seat);
  if (wins || pair.length < 2 || !pair.includes('ecaz') || !isHigh(table, WORLD)) return wins;
  const conquered = pair.flatMap((each) => worldsOccupiedBy(table, each)).map((world) => WORLDS[world].native);
  const isShared = (stronghold: TerritoryId): boolean =>
    pair.every((each) => occupies(table, each, stronghold)) && sideControls(table, seat, stronghold);
  return distinct(conquered).length >= NATIVES_TO_CONQUER && strongholdsOf(table).some(isShared);
});

m.adjust(namesTheLead, 'HOME-97', (seat, { table }, side) =>
  isPenalised(table, WORLD) ? opposing(table, side).lead : seat,
);

m.adjust(dukePatron, 'HOME-98', (_, { table }) => occupierOf(table, WORLD));

const dukeLives = (reader: TableView): boolean => !statusOfLeader(reader, DUKE).dead;

const assign = m.decision('assign-duke', noArgs, {
  title: 'Take Duke Vidal, or give him to your ally',
  who: (game) => (dukeLives(game) ? occupierOf(game.table, WORLD) : null),
});

m.action(assign, 'assign-duke', 'Let this faction hold him')
  .one('to', { of: 'faction', options: ({ table, seat }) => sideOf(table, seat) })
  .does((game, _, { to }) => gainDuke(game, to, 'occupier'));

m.on(occupierChanged, 'HOME-98', (game, { world }) => {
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

m.adjust(revivableLeaders, 'HOME-99', withDukeForOccupier);
m.adjust(leadersRevivableByCard, 'HOME-99', withDukeForOccupier);

m.adjust(leaderPrice, 'HOME-99', (price, { table }, { seat, leader }) =>
  leader === DUKE && isOccupierOrAlly(table, WORLD, seat) ? DUKE_PRICE : price,
);

m.on(allianceEnded, 'HOME-100', (game) => {
  const occupier = occupierOf(game.table, WORLD);
  if (!occupier || dukeTerm.of(game.table) !== 'occupier') return;
  const holder = must(statusOfLeader(game, DUKE).holder, 'a holder of Duke Vidal');
  if (!isOccupierOrAlly(game.table, WORLD, holder)) gainDuke(game, occupier, 'occupier');
});
