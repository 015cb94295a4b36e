/** Trying things out in sampled worlds, where `hard` plays every seat. */
import type { Action, Game } from '@arrakis/engine';
import { must } from '@arrakis/engine/internal';
import { PASS, type Advice } from '../bot.js';
import { bestAdviceFirst } from '../hard/campaign.js';
import { HARD_PLAYBOOKS } from '../hard/index.js';
import { revivalsWithin } from '../medium/revival.js';
import { botFrom, isLegal } from '../playbook.js';
import { POINTS, standingChance } from './value/judge.js';
import type { Mind } from './weights.js';
import { mindIn, mustApply } from './worlds.js';

/** Plays on in `world` until `done`, or the game's end. The seat's own choices are `hard`'s unless `own` has one. */
export function playOn(
  { view, seat, weights }: Mind,
  world: Game,
  random: () => number,
  done: () => boolean,
  own: (mind: Mind) => Action | null,
): void {
  const hard = view.memo('hard', () => botFrom(HARD_PLAYBOOKS, weights));
  while (!world.result && !done()) {
    const mind = mindIn(world, must(world.asked[0], 'a seat to ask'), weights, random);
    mustApply(world, mind.seat, (mind.seat === seat ? own(mind) : null) ?? hard.decide(mind.view, mind.tools));
  }
}

/** Each revival that the seat can pay for is played out as far as the first shipment, in one and the same world. */
export function revivalAdvice(mind: Mind): Advice[] {
  const { view, seat, tools, weights } = mind;
  if (weights.xRevive === 0) return [];
  const wishes = [...revivalsWithin(view, Infinity)].filter((action) => isLegal(view, action));
  const start = tools.sampleWorld();
  const advise = (action: Action): Advice => {
    const world = start.clone();
    mustApply(world, seat, action);
    playOn(
      mind,
      world,
      () => tools.random(),
      () => world.state.table.phase !== 'revival',
      (own) => (own.view.prompt?.decision === view.prompt?.decision ? PASS : null),
    );
    const chance = standingChance(
      mindIn(world, seat, weights, () => tools.random()),
      'shipment',
    );
    return { action, score: POINTS * chance, reason: `About ${Math.round(100 * chance)}% to win from there` };
  };
  return bestAdviceFirst(wishes.map(advise));
}
