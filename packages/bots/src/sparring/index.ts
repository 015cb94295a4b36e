/** Opponents for training and measuring, each unlike the levels in one way. */
import type { Bot, Weight } from '../bot.js';
import { MEDIUM_PLAYBOOKS } from '../medium/index.js';
import { MEDIUM_WEIGHTS } from '../medium/weights.js';
import { botFrom } from '../playbook.js';
import { valuesOf } from '../weights.js';
import { allIn } from './all-in.js';
import { bluff } from './bluff.js';
import { hunter } from './hunter.js';
import { loner } from './loner.js';
import { rush } from './rush.js';
import type { Style } from './style.js';
import { turtle } from './turtle.js';

interface Sparring {
  weights: Readonly<Record<string, Weight>>;
  make(given: Readonly<Record<string, number>>): Bot;
}

function sparring({ leanings, playbook }: Style): Sparring {
  const playbooks = [playbook, ...MEDIUM_PLAYBOOKS];
  const own: Readonly<Record<string, number>> = leanings;
  const weights = Object.entries(MEDIUM_WEIGHTS).map(([name, usual]): [string, Weight] => [
    name,
    { ...usual, value: own[name] ?? usual.value },
  ]);
  return {
    weights: Object.fromEntries(weights),
    make: (given) => botFrom(playbooks, valuesOf(MEDIUM_WEIGHTS, { ...own, ...given })),
  };
}

export const SPARRING: Readonly<Record<string, Sparring>> = {
  'sparring-all-in': sparring(allIn),
  'sparring-turtle': sparring(turtle),
  'sparring-rush': sparring(rush),
  'sparring-bluff': sparring(bluff),
  'sparring-loner': sparring(loner),
  'sparring-hunter': sparring(hunter),
};
