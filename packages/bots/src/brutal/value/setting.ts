/** The features that no shipment or move changes: the time, the table, and everyone's kit. */
import {
  areEnemies,
  BOARD,
  FACTION_IDS,
  isKwisatzHaderachAwake,
  livingLeaders,
  statusOf,
  type FactionId,
  type SeatView,
} from '@arrakis/engine';
import { matchupWith } from '../../hard/matchup.js';
import { foretoldTurn } from '../../hard/prediction.js';
import { isYetToAct } from '../../hard/threats.js';
import { strengthOfLeader } from '../../knowledge/clash.js';
import { betrayalOf } from '../../knowledge/duel.js';
import { range, sum } from '../../knowledge/lists.js';
import { playerIn, surveyOf, type Player } from '../../knowledge/survey.js';
import { isAdvanced, tokenCount } from '../../knowledge/table.js';
import { featuresOfKit, kitFeatures, kitOf, type Change } from './kits.js';

/** When in the turn a position is judged: before the bidding, before anyone ships, or once the seat has moved. */
const STAGES = ['bidding', 'shipment', 'moved'] as const;
export type Stage = (typeof STAGES)[number];

/** The chance that the seat ships before this enemy once the storm has moved by one of these distances. */
function shipsFirst({ table, seat }: SeatView, enemy: FactionId, distances: readonly number[]): number {
  if (isAdvanced(table) && (seat === 'guild' || enemy === 'guild')) return Number(enemy === 'guild');
  const ahead = (faction: FactionId, distance: number): number =>
    (statusOf(table, faction).circle - (table.storm ?? 0) - distance - 1 + 2 * BOARD.sectors) % BOARD.sectors;
  return sum(distances, (distance) => Number(ahead(seat, distance) < ahead(enemy, distance))) / distances.length;
}

const STORM_DISTANCES = range(1, 6);

/** The seat's traitors that could still turn a battle, and how far it can trust its own leaders. */
function loyaltyFeatures(view: SeatView): number[] {
  const { table, seat, secrets } = view;
  const { shownTraitors } = statusOf(table, seat);
  const enemies = table.order.filter((other) => areEnemies(table, seat, other));
  const theirLeaders = enemies.flatMap((enemy) => livingLeaders(view, enemy));
  const turncoats = theirLeaders.filter((id) => secrets.traitors.includes(id));
  const unsuspected = turncoats.filter((id) => !shownTraitors.includes(id));
  const loyal = livingLeaders(view, seat).filter((id) => enemies.every((enemy) => betrayalOf(view, id, enemy) === 0));
  return [
    Math.min(2, unsuspected.length) / enemies.length,
    ...[unsuspected, turncoats, loyal].map((leaders) => Math.max(0, ...leaders.map(strengthOfLeader)) / 5),
    loyal.length / 4,
    Number(isKwisatzHaderachAwake(view)),
  ];
}

function tableFeatures(view: SeatView, stage: Stage): number[] {
  const { table, seat, secrets } = view;
  const { me, players, heir, turnsLeft, strongholds } = surveyOf(view);
  const enemies = players.filter(({ enemy }) => enemy);
  const mean = (value: (enemy: Player) => number): number => sum(enemies, value) / Math.max(1, enemies.length);
  const acts = (player: Player): number => Number(stage === 'moved' && isYetToAct(table, player));
  const inheritance = heir === null ? 0 : heir === seat || heir === me.ally ? 1 : -1;
  const nearness = 1 / (1 + turnsLeft);
  const nextStorm = secrets.peeks.storm === null ? STORM_DISTANCES : [secrets.peeks.storm];
  const foretold = enemies.map((enemy) => foretoldTurn(view, enemy) ?? 0);
  const features = [
    ...STAGES.map((each) => Number(each === stage)),
    Math.min(1, sum(enemies, acts)),
    mean(acts),
    me.ally ? acts(playerIn(players, me.ally)) : 0,
    mean((enemy) => Number(table.order.indexOf(seat) < table.order.indexOf(enemy.seat))),
    mean((enemy) => shipsFirst(view, enemy.seat, [0])) * Number(stage !== 'moved'),
    mean((enemy) => shipsFirst(view, enemy.seat, nextStorm)),
    Number(foretold.includes(table.turn)) * Number(stage !== 'moved'),
    Number(foretold.includes(table.turn + 1)),
    Number(foretold.some((turn) => turn > table.turn)),
    ...loyaltyFeatures(view),
    Number(table.turn === 1),
    Math.min(1, turnsLeft / 9),
    nearness,
    Number(inheritance > 0),
    Number(inheritance < 0),
    inheritance * nearness,
    Number(players.length === 2),
    2 / (1 + sum(enemies, ({ ally }) => (ally ? 0.5 : 1))),
    Number(me.ally !== null),
    mean(({ ally }) => Number(ally !== null)),
    Number(isAdvanced(table)),
    Math.min(1, strongholds.length - 5),
    tokenCount(statusOf(table, seat).tanks) / 10,
    mean(({ onBoard }) => onBoard / 10),
    stage === 'moved' ? mean((enemy) => 2 * matchupWith({ view }, enemy).treachery) : 0,
    stage === 'moved' ? mean((enemy) => 2 * matchupWith({ view }, enemy).betrayal) : 0,
  ];
  for (const faction of FACTION_IDS)
    features.push(
      Number(faction === seat),
      Number(faction === me.ally),
      mean((enemy) => Number(enemy.seat === faction)),
    );
  return features;
}

/** The seat's own kit, its ally's, and the mean of its enemies'. */
function allKitFeatures(view: SeatView, changes: readonly Change[]): number[] {
  const { me, players } = surveyOf(view);
  const enemies = players.length - (me.ally ? 2 : 1);
  let all: number[] | undefined;
  for (const seat of view.table.order) {
    const kit = kitOf(view, seat);
    const changed = changes.reduce((now, change) => (change.seat === kit.seat ? change.to(now) : now), kit);
    const features = changed === kit ? featuresOfKit(view, seat) : kitFeatures(view, changed);
    const [block, share] = kit.seat === me.seat ? [0, 1] : kit.seat === me.ally ? [1, 0.5] : [2, 1 / enemies];
    all ??= new Array<number>(3 * features.length).fill(0);
    for (let index = 0; index < features.length; index++)
      (all[block * features.length + index] as number) += share * (features[index] as number);
  }
  return all ?? [];
}

export const settingFeatures = (view: SeatView, stage: Stage, changes: readonly Change[]): number[] =>
  view.memo(`setting ${stage}`, () => tableFeatures(view, stage)).concat(allKitFeatures(view, changes));
