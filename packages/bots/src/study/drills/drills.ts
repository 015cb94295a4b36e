/** Seeded positions in which the engine can prove a choice a blunder, for holding bots to account. */
import {
  allocate,
  areEnemies,
  countedStrongholds,
  countForces,
  destinationsOf,
  isLegal,
  pendingBattles,
  planOptions,
  presence,
  randomStream,
  routesOf,
  shuffle,
  standingOf,
  type Action,
  type FactionId,
  type Game,
  type Random,
  type SeatView,
} from '@arrakis/engine';
import { toolsFor, type Bot } from '@arrakis/table';
import { PASS } from '../../bot.js';
import { distinct, range } from '../../knowledge/lists.js';
import { battleOf, territoryOf } from '../../knowledge/table.js';
import { armsOf, ladderOf, type Plan } from '../puzzles/duel.js';
import { Battle, isAsked, isAssured, isLoyal, play, usualAnswer, waitFor, type Claim } from './proof.js';
import { randomTable, type Layout } from './tables.js';

/**
 * Win the game for certain; keep an enemy from winning it, for certain; as the last to move, attack an enemy who would
 * win, with enough to beat it on paper; save a garrison of ten or more, for at most half of it in forces and spice.
 */
type Kind = 'win' | 'block' | 'raid' | 'garrison';

export interface Drill {
  kind: Kind;
  /** The seat is asked for a battle plan, or else for a shipment and then a move. */
  phase: Layout['phase'];
  game: Game;
  seat: FactionId;
  seed: string;
}

const GO = ['shipment/ship', 'move/move'];

function claimOf({ kind, game, seat }: Drill): Claim {
  const claim = { seat, onPaper: kind === 'raid', budget: Infinity };
  if (kind !== 'garrison') return { ...claim, isMet: ({ result }) => result?.winners.includes(seat) ?? kind !== 'win' };
  const { territory } = battleOf(game.state.table);
  const garrisonIn = ({ state }: Game): number => countForces(presence(state.table, territory, seat));
  return { ...claim, isMet: (after) => garrisonIn(after) > 0, budget: garrisonIn(game) / 2 };
}

/** A sure plan is provably the better one only if its leader is no likelier a traitor: it is loyal, or any will do. */
function posesBattle(drill: Drill): boolean {
  const view = drill.game.view(drill.seat);
  const battle = new Battle(drill.game, claimOf(drill));
  const sure = [...battle.sureLeaders()];
  if (sure.length < planOptions(view).leaders.length && !sure.some((leader) => isLoyal(view, leader))) return false;
  const lowest = ladderOf(view).at(-1);
  return [...armsOf(view)].some(
    (arms) => lowest && isLegal(view, { ...arms, ...lowest }) && !battle.isSure({ ...arms, ...lowest }),
  );
}

/** To each stronghold, the largest shipment and the smallest. One that is free may also land anywhere, to move on. */
function shipmentsIn(view: SeatView): Action[] {
  const strongholds = countedStrongholds(view);
  return routesOf(view).flatMap(({ id: route, forces, destinations, free, fromOneTerritory, tokens }) =>
    destinations.flatMap((to) => {
      if (fromOneTerritory || tokens.length > 0 || !(free || strongholds.includes(territoryOf(to)))) return [];
      const sizes = range(1, countForces(forces)).map((count) => ({
        type: 'ship',
        route,
        to,
        forces: allocate(forces, count),
      }));
      const largest = sizes.findLast((action) => isLegal(view, action));
      return largest ? distinct(free ? [largest] : [largest, ...sizes.slice(0, 1)]) : [];
    }),
  );
}

/** To each stronghold in reach, all of a stack and all but one. */
function movesIn(view: SeatView): Action[] {
  const strongholds = countedStrongholds(view);
  const own = view.table.forces.filter(({ faction, location }) => faction === view.seat && location !== 'reserves');
  return distinct(own.map(({ location }) => location)).flatMap((location) => {
    const groups = own.filter((group) => group.location === location);
    const from = territoryOf(location);
    return destinationsOf(view, groups)
      .filter((to) => strongholds.includes(territoryOf(to)))
      .flatMap((to) =>
        [0, 1].map((left) => ({ type: 'move', from, to, forces: allocate(groups, countForces(groups) - left) })),
      )
      .filter((action) => isLegal(view, action));
  });
}

/** The game after each of those shipments and moves, in a random order. */
function* goesIn(game: Game, seat: FactionId, random: Random): Generator<Game> {
  for (const shipment of shuffle(random, [PASS, ...shipmentsIn(game.view(seat))])) {
    const shipped = play(game.clone(), seat, shipment);
    if (!waitFor(shipped, seat, ['move/move'])) continue;
    for (const move of shuffle(random, [PASS, ...movesIn(shipped.view(seat))])) yield play(shipped.clone(), seat, move);
  }
}

/** Proving a battle is slow, so a table is given up after this many. */
const MOST_BATTLES_TRIED = 4;

function posesGo(drill: Drill, random: Random): boolean {
  const { game, seat, kind } = drill;
  const claim = claimOf(drill);
  if (isAssured(game.clone(), claim)) return false;
  let tried = 0;
  for (const after of goesIn(game, seat, random)) {
    const view = after.view(seat);
    const { table } = view;
    const battles = pendingBattles(table).length;
    const { count, contested, needed, wins } = standingOf(view);
    const isStopped = !table.order.some((other) => areEnemies(table, seat, other) && standingOf(view, other).wins);
    const mayWin = wins || count + contested.length >= needed || table.turn === table.config.turns;
    if (battles > 1 || !isStopped || (kind === 'win' && !mayWin && !after.result)) continue;
    if (isAssured(after, claim)) return true;
    if (battles > 0 && ++tried === MOST_BATTLES_TRIED) break;
  }
  return false;
}

function layoutFor(kind: Kind, phase: Layout['phase'], random: Random): Layout {
  // On the last turn a game can be won by stopping somebody else.
  const lastTurn = kind === 'win' && random() < 0.2;
  return { phase, lastTurn, leading: kind === 'garrison' ? null : kind === 'win' && !lastTurn ? 'seat' : 'foe' };
}

/** Up to the seat's decision. A battle is prepared as `medium` would, with the Voice and Prescience. */
function runUp({ game, seat, phase }: Drill): boolean {
  const { table } = game.state;
  if (phase === 'movement')
    return (
      waitFor(game, seat, ['shipment/ship']) &&
      table.rounds.every(({ waiting }) => waiting.every((each) => each === seat))
    );
  for (let [asked] = game.asked; asked && table.phase === 'battle'; [asked] = game.asked) {
    if (isAsked(game, seat, 'plan/plan')) return true;
    play(game, asked, usualAnswer(game, asked));
  }
  return false;
}

function drillOf(kind: Kind, phase: Layout['phase'], players: number, seed: string): Drill {
  const random = randomStream(seed);
  for (;;) {
    const drill = { kind, phase, seed, ...randomTable(random, players, layoutFor(kind, phase, random)) };
    if (runUp(drill) && (phase === 'battle' ? posesBattle(drill) : posesGo(drill, random))) return drill;
  }
}

const ROTA: readonly (readonly [Kind, Layout['phase']])[] = [
  ['win', 'battle'],
  ['win', 'movement'],
  ['block', 'battle'],
  ['block', 'movement'],
  ['raid', 'movement'],
  ['garrison', 'battle'],
];

/** So many drills. Every thirty have each kind at each table size from two to six. */
export function* drillsFrom(seed: string, count: number): Generator<Drill> {
  for (let index = 0; index < count; index++) {
    const [kind, phase] = ROTA[index % ROTA.length] as (typeof ROTA)[number];
    yield drillOf(kind, phase, 2 + (index % 5), `${seed}/${index}`);
  }
}

/** Whether the bot's plan, or its shipment and move, is as good as the engine proved possible. */
export function solves(bot: Bot, drill: Drill): boolean {
  const { seat, seed } = drill;
  const game = drill.game.clone();
  const claim = { ...claimOf(drill), budget: Infinity };
  const answer = (): Action => bot.decide(game.view(seat), toolsFor(game, seat, seed));
  if (drill.phase === 'battle') return new Battle(game, claim).isSure(answer() as Plan);
  const hasGo = (): boolean => game.state.table.shipmentTurn?.seat === seat;
  while (hasGo() && waitFor(game, seat, [...GO, 'plan/plan']) && hasGo()) play(game, seat, answer());
  // A raid that is sure by its cards need not win on paper.
  return isAssured(game.clone(), claim) || (claim.onPaper && isAssured(game, { ...claim, onPaper: false }));
}
