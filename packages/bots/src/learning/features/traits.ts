/** How one faction stands, as far as a view knows. */
import { CARDS, confided, isKarama, knownHand, LEADERS, statusOf } from '@arrakis/engine';
import type { CardId, FactionId, LeaderId, SeatView, Table } from '@arrakis/engine';
import { hazardAt } from '../../knowledge/hazards.js';
import { disturbsFremen } from '../../knowledge/sites.js';
import { spiceOf, type Stack } from '../../knowledge/survey.js';
import { isSeated, spiceAt, tokenCount } from '../../knowledge/table.js';
import { ABSENT, type Race, type Side, type Sight } from '../race.js';
import { oddsOf, type Runner } from '../runner.js';
import { saturate, type Sparse } from '../sparse.js';
import type { Sort } from './guesses.js';
import {
  ALLY,
  ARMY,
  FACTION,
  MEANS,
  OUTLOOK,
  OWN_STRONGHOLDS,
  RIVALS,
  SHORT_BY,
  SIDE,
  STANDS_IN,
} from './observation.js';

export function sortOf(card: CardId): Sort {
  const { kind, attacks, stops } = CARDS[card];
  if (kind === 'weapon' && attacks?.length !== 1) return 'other-weapon';
  if (kind === 'weapon' && attacks?.includes('projectile')) return 'knife';
  if (kind === 'weapon') return attacks?.includes('poison') ? 'poison' : 'other-weapon';
  if (kind === 'defense') return stops?.includes('projectile') ? 'shield' : 'snooper';
  if (kind === 'worthless') return 'worthless';
  return isKarama(card) ? 'karama' : 'special';
}

const SORTS = new Map((Object.keys(CARDS) as CardId[]).map((card) => [card, MEANS[sortOf(card)]]));
/** What a second card of one sort adds. */
const COPY = 0.3;

/** The traits that need no look at the board: who it is, and its spice and cards. */
export function writeMeans(out: Sparse, view: SeatView, seat: FactionId): void {
  const { ally, bribes, handSize } = statusOf(view.table, seat);
  const spice = spiceOf(view, seat);
  const hand = knownHand(view, seat);
  out.add(FACTION[seat]);
  if (ally) out.add(ALLY[ally]);
  out.flag(MEANS.allied, ally !== null);
  out.flag(MEANS['secrets-known'], seat === view.seat);
  out.add(MEANS.spice, 2 * saturate(spice, 25));
  out.add(MEANS['spice-scarce'], 1 - saturate(spice, 4));
  out.add(MEANS.bribes, saturate(bribes, 10));
  out.add(MEANS.cards, handSize / 4);
  out.add(MEANS['unseen-cards'], (handSize - hand.length) / 4);
  let [weapon, defense] = [false, false];
  for (let at = 0; at < hand.length; at++) {
    const card = hand[at] as CardId;
    const sort = SORTS.get(card) as number;
    out.add(sort, hand.findIndex((other) => SORTS.get(other) === sort) === at ? 1 : COPY);
    weapon ||= CARDS[card].kind === 'weapon';
    defense ||= CARDS[card].kind === 'defense';
  }
  out.flag(MEANS.armed, weapon && defense);
}

const ROSTERS = new Map<FactionId | null, LeaderId[]>();
for (const [id, { faction }] of Object.entries(LEADERS))
  ROSTERS.set(faction, [...(ROSTERS.get(faction) ?? []), id as LeaderId]);

function leadersOf({ leaders }: Table, seat: FactionId): number {
  let total = 0;
  for (const id of ROSTERS.get(seat) ?? []) {
    const status = leaders[id];
    if (status?.holder === seat && !status.dead) total += LEADERS[id].strength;
  }
  return total;
}

/** The share of the smaller army that a winner can expect to dial. */
const DIALED = 0.6;

/** The largest enemy stack that these forces must fight. */
function foeOf(stacks: readonly Stack[], { player, place }: Stack): Stack | null {
  let foe: Stack | null = null;
  for (const other of stacks) {
    if (other.place.territory !== place.territory || other.player === player || other.player.seat === player.ally)
      continue;
    if (place.terrain !== 'polar' && other.count > (foe?.count ?? 0)) foe = other;
  }
  return foe;
}

function oddsBetween(race: Race, own: Stack, theirs: Stack): number {
  const [runner, foe] = [race.runnerOf(own.player.seat), race.runnerOf(theirs.player.seat)];
  return oddsOf(
    race.strengthOf(runner, own.count, own.elite, runner.spice) + race.edgeOf(runner, foe),
    race.strengthOf(foe, theirs.count, theirs.elite, foe.spice),
  );
}

function writeGround(out: Sparse, view: SeatView, race: Race, { player }: Runner): void {
  const { stacks } = race.survey;
  const side = race.sideOf(player.seat);
  const ground = { strongholds: 0, garrisons: 0, harvest: 0, fighting: 0, losses: 0, atRisk: 0, advisors: 0, elite: 0 };
  let [lostBattles, routed] = [0, 0];
  for (const stack of stacks) {
    const { place, count, advisors, elite } = stack;
    if (stack.player !== player || !place.onArrakis) continue;
    ground.advisors += advisors;
    ground.elite += elite;
    if (count === 0) continue;
    const foe = foeOf(stacks, stack);
    const odds = foe ? oddsBetween(race, stack, foe) : 1;
    const survivors = foe ? count - DIALED * Math.min(count, foe.count) : count;
    if (foe) ground.fighting += count;
    lostBattles += 1 - odds;
    routed += odds * (foe?.count ?? 0);
    ground.losses += count - odds * survivors;
    ground.atRisk += count * hazardAt(view, place);
    ground.harvest += odds * Math.min(spiceAt(view.table, place.id), survivors * (player.hasCity ? 3 : 2));
    const at = race.placeOf(place.territory);
    if (at < 0) continue;
    const hold = race.holdOf(side, at);
    ground.strongholds += hold;
    ground.garrisons += hold * saturate(survivors, 4);
    const printed = STANDS_IN[place.territory];
    if (printed !== undefined) out.add(printed, hold);
  }
  out.step(OWN_STRONGHOLDS, Math.round(ground.strongholds));
  out.add(ARMY.garrisons, ground.garrisons);
  out.add(ARMY.harvest, ground.harvest / 10);
  out.add(ARMY['in-battle'], ground.fighting / 10);
  out.add(ARMY['battle-losses'], ground.losses / 8);
  out.add(OUTLOOK.defeats, lostBattles);
  out.add(OUTLOOK.routs, routed / 8);
  out.add(ARMY['at-risk'], ground.atRisk / 5);
  out.add(ARMY.advisors, ground.advisors / 8);
  out.add(ARMY.elite, (ground.elite + player.reserves.elite) / 5);
}

function writeArmy(out: Sparse, view: SeatView, race: Race, runner: Runner): void {
  const { player, prowess, yetToShip } = runner;
  const { seat, reserves, onBoard, leader, hasCity } = player;
  const { table } = view;
  let [betrayed, edges] = [0, 0];
  for (const other of race.runners) {
    if (other === runner || other.player.seat === player.ally) continue;
    betrayed += other.treachery(seat);
    edges += race.edgeOf(runner, other);
  }
  out.add(ARMY.reserves, reserves.count / 15);
  out.add(ARMY['on-board'], onBoard / 15);
  out.add(ARMY.tanks, tokenCount(statusOf(table, seat).tanks) / 15);
  out.add(ARMY['best-leader'], leader / 6);
  out.add(ARMY.leaders, leadersOf(table, seat) / 20);
  out.add(ARMY.prowess, prowess / 4);
  out.add(OUTLOOK.edge, edges / table.order.length);
  out.add(ARMY.raid, Math.max(0, race.raidOf(runner)) / 10);
  out.add(ARMY.traitors, saturate(runner.treachery(), 1));
  out.add(ARMY.betrayed, saturate(betrayed, 1));
  out.flag(ARMY.city, hasCity);
  out.flag(ARMY['yet-to-ship'], yetToShip);
  out.add(ARMY['storm-order'], table.order.indexOf(seat) / (table.order.length - 1));
  writeGround(out, view, race, runner);
  const ally = race.sideOf(seat).members.find((member) => member !== runner);
  if (!ally) return;
  out.add(ARMY['ally-spice'], 2 * saturate(ally.spice, 25));
  out.add(ARMY['ally-forces'], (ally.player.onBoard + ally.player.reserves.count) / 20);
  out.add(ARMY['ally-prowess'], ally.prowess / 4);
  out.add(OUTLOOK['ally-raid'], Math.max(0, race.raidOf(ally)) / 10);
  out.add(OUTLOOK['ally-on-board'], ally.player.onBoard / 15);
  out.flag(OUTLOOK['ally-city'], ally.player.hasCity);
  out.flag(OUTLOOK['ally-yet-to-ship'], ally.yetToShip);
}

const includes = ({ members }: Side, seat: FactionId | null): boolean =>
  members.some(({ player }) => player.seat === seat);

function areFremenUndisturbed(view: SeatView, { survey }: Race): boolean {
  return !survey.stacks.some(
    ({ player, place, count }) =>
      count > 0 && place.terrain === 'stronghold' && disturbsFremen(view, player.seat, place),
  );
}

function writeSide(out: Sparse, view: SeatView, race: Race, { player }: Runner): void {
  const side = race.sideOf(player.seat);
  const { heir, turnsLeft } = race.survey;
  const { expected, wins, nearly } = race.chancesOf(side);
  let [held, contested, garrisons] = [0, 0, 0];
  side.strengths.forEach((strength, at) => {
    if (strength === ABSENT) return;
    if (race.rivalAt(side, at) !== ABSENT) return void contested++;
    held++;
    garrisons += saturate(strength, 8);
  });
  out.step(SHORT_BY, side.needs - held - contested);
  out.add(SIDE.held, held / 2);
  out.add(SIDE.contested, contested / 2);
  out.add(SIDE.expected, expected - side.needs + 2);
  out.add(SIDE.wins, 2 * wins);
  out.add(SIDE['wins-surely'], 2 * wins * wins * wins);
  out.add(OUTLOOK['may-win'], Math.sqrt(wins));
  out.add(OUTLOOK.garrisons, garrisons);
  out.add(SIDE['nearly-wins'], nearly);
  out.add(SIDE['off-board'], player.offBoard);
  out.add(SIDE['goes-left'], side.goes / 2);
  const [late, now] = [2 / (2 + turnsLeft), Number(turnsLeft === 0)];
  if (heir === null) out.add(SIDE['most-now'], late * late * expected);
  if (includes(side, heir)) {
    out.add(SIDE.heir);
    out.add(SIDE['heir-late'], 2 * late);
    out.add(SIDE['heir-now'], now);
  }
  if (includes(side, 'fremen') && areFremenUndisturbed(view, race)) {
    out.add(SIDE['fremen-late'], 2 * late * late);
    out.add(SIDE['fremen-now'], now);
  }
}

function writeProphecy(out: Sparse, sight: Sight, race: Race, { player }: Runner): void {
  if (!isSeated(sight(player.seat).table, 'bene-gesserit')) return;
  const view = sight('bene-gesserit');
  const prediction = confided(view, 'prediction');
  if (!prediction || prediction.turn < view.table.turn) return;
  const chosen = race.sideOf(prediction.faction);
  const due = prediction.turn === view.table.turn ? race.chancesOf(chosen).wins : 0;
  if (player.seat === 'bene-gesserit') {
    out.add(SIDE['prophecy-ahead']);
    out.add(SIDE['prophecy-due'], 2 * due);
  } else if (includes(chosen, player.seat)) out.add(SIDE.foretold, 2 * due);
}

export function writeTraits(out: Sparse, sight: Sight, race: Race, seat: FactionId): void {
  const runner = race.runnerOf(seat);
  writeMeans(out, sight(seat), seat);
  writeArmy(out, sight(seat), race, runner);
  writeSide(out, sight(seat), race, runner);
  writeProphecy(out, sight, race, runner);
}

/** The most that any enemy side has of each thing. */
export function writeRivals(out: Sparse, race: Race, seat: FactionId): void {
  const own = race.sideOf(seat);
  const most = { expected: -4, wins: 0, nearly: 0, spice: 0, goes: 0 };
  for (const side of race.sides) {
    if (side === own) continue;
    const { expected, wins, nearly } = race.chancesOf(side);
    most.expected = Math.max(most.expected, expected - side.needs);
    most.wins = Math.max(most.wins, wins);
    most.nearly = Math.max(most.nearly, nearly);
    most.goes += side.goes;
    for (const { spice } of side.members) most.spice = Math.max(most.spice, spice);
  }
  out.add(RIVALS.expected, most.expected + 1);
  out.add(RIVALS.wins, 2 * most.wins);
  out.add(RIVALS['nearly-wins'], most.nearly);
  out.add(RIVALS.spice, 2 * saturate(most.spice, 25));
  out.add(RIVALS['goes-left'], most.goes / 4);
  out.add(RIVALS.raid, Math.max(0, race.threatTo(own)) / 10);
}
