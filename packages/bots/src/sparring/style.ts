/** A style is `medium` with some weights of its own, and a playbook that is asked before all of `medium`'s. */
import { locationInfo, planOptions, type DecisionId, type SeatView } from '@arrakis/engine';
import type { Wish } from '../bot.js';
import { isAllowed, ladderOf, type Rung } from '../knowledge/duel.js';
import { sitesOf, type Site } from '../knowledge/sites.js';
import { plans } from '../medium/battle.js';
import { MEDIUM_PLAYBOOKS } from '../medium/index.js';
import type { Mind, Playbook, Weights } from '../medium/weights.js';

export interface Style {
  leanings: Partial<Weights>;
  playbook: Playbook;
}

/** All that `medium` would wish for at this decision, best first. */
export function* usualWishes(mind: Mind, decision: DecisionId): Iterable<Wish> {
  for (const { answers } of MEDIUM_PLAYBOOKS) {
    const wishes = answers?.[decision]?.(mind);
    if (wishes) yield* Symbol.iterator in wishes ? wishes : [wishes];
  }
}

/** Plays these decisions as `medium` does, leaving out the wishes that do not suit the style. */
export function onlyIf(decisions: readonly DecisionId[], suits: (mind: Mind, wish: Wish) => boolean): Playbook {
  function* suitable(mind: Mind, decision: DecisionId): Iterable<Wish> {
    for (const wish of usualWishes(mind, decision)) if (suits(mind, wish)) yield wish;
  }
  return { answers: Object.fromEntries(decisions.map((id) => [id, (mind: Mind) => suitable(mind, id)])) };
}

/** Where a shipment or a move would end, if that is a stronghold, spice or the seat's own ground. */
export function destinationOf(view: SeatView, wish: Wish): Site | undefined {
  if (wish.type !== 'ship' && wish.type !== 'move') return undefined;
  const { territory } = locationInfo(wish.to);
  return sitesOf(view).find(({ place }) => place.territory === territory);
}

/** The leader and cards that `medium` would fight with, on another dial. Its own plans follow, should that be barred. */
export function redialed(mind: Mind, choose: (ladder: Rung[]) => Rung | undefined): Wish[] {
  const { view } = mind;
  const usual = plans(mind);
  const fighting = usual.at(-1);
  const { worth, mostSpice } = planOptions(view);
  const rung = choose(ladderOf(worth, mostSpice).filter(({ dial, spice }) => isAllowed(view, { dial, spice })));
  return rung && fighting?.type === 'plan' ? [{ ...fighting, dial: rung.dial, spice: rung.spice }, ...usual] : usual;
}
