// A bot that searches. At a shipment, a move or a battle plan it tries several actions in worlds that fit what it knows,
// lets `easy` play each world to the turn's end, and takes the action that came out best. It leaves the rest to `easy`.
//   pnpm arrakis match examples/seer.ts easy --players 2 --pairs 50
import { playOn } from 'arrakis/bots';
import { areEnemies, randomAction, standingOf, statusOf } from 'arrakis/engine';
import type { Action, DecisionId, FactionId, Game, SeatView } from 'arrakis/engine';
import type { OwnBot, OwnTools } from 'arrakis/sim';

const POLICY = 'easy';
const SEARCHED: readonly DecisionId[] = ['shipment/ship', 'move/move', 'plan/plan'];
const WORLDS = 4;
const RANDOM_TRIES = 4;
/** A few worlds are a noisy guide, so another action must beat the policy's by this much, in spice. */
const MARGIN = 1;

/** The policy's choice first. It has luck of its own, so asking it again may give another. */
function candidatesFor(view: SeatView, { suggest, random }: OwnTools): Action[] {
  const ideas = [
    ...Array.from({ length: 3 }, () => suggest(POLICY)),
    ...Array.from({ length: RANDOM_TRIES }, () => randomAction(view, random) ?? []).flat(),
    ...(view.prompt?.actions.includes('pass') ? [{ type: 'pass' }] : []),
  ];
  return [...new Map(ideas.map((action) => [JSON.stringify(action), action])).values()];
}

/** What a faction has, in spice. A sampled world has no real secrets, so all of its state may be read. */
function wealthOf(world: Game, seat: FactionId): number {
  const { table, secrets } = world.state;
  const { tanks, handSize } = statusOf(table, seat);
  const won = table.result?.winners.includes(seat) ? 50 : 0;
  const { count } = standingOf(world.view(seat));
  return won + 10 * count + (secrets[seat]?.spice ?? 0) / 2 + 2 * handSize - tanks.regular - 2 * tanks.elite;
}

/** How far the seat is ahead of its enemies, on average. */
function leadOf(world: Game, seat: FactionId): number {
  const { table } = world.state;
  const enemies = table.order.filter((other) => areEnemies(table, seat, other));
  return wealthOf(world, seat) - enemies.reduce((total, enemy) => total + wealthOf(world, enemy), 0) / enemies.length;
}

function search(view: SeatView, tools: OwnTools): Action {
  const options = candidatesFor(view, tools).map((action, at) => ({ action, score: at === 0 ? MARGIN : 0 }));
  for (let round = 0; round < WORLDS && options.length > 1; round++) {
    // Every option meets the same cards and the same luck, so that only the action makes the difference.
    const world = tools.sampleWorld();
    const seed = String(tools.random());
    for (const option of options) {
      const trial = world.clone();
      const tried = trial.apply(view.seat, option.action);
      if (!tried.ok) throw new Error(tried.error.message);
      playOn(trial, POLICY, { seed, until: (game) => game.state.table.turn > view.table.turn, offers: false });
      option.score += leadOf(trial, view.seat) / WORLDS;
    }
  }
  return options.reduce((best, option) => (option.score > best.score ? option : best)).action;
}

export default {
  decide(view, tools) {
    return SEARCHED.some((id) => id === view.prompt?.decision) ? search(view, tools) : tools.suggest(POLICY);
  },
} satisfies OwnBot;
