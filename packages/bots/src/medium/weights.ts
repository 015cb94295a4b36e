import { weight, type ValuesOf } from '../weights.js';
import type * as playbook from '../playbook.js';

/** Worths are in spice, and strengths in dial points. */
export const MEDIUM_WEIGHTS = {
  /** A force on the board, and the share of that for one still in reserves. */
  force: weight(1.25, 0.5, 4),
  reserve: weight(0.9, 0.2, 1),
  /** A spice in a purse of six. A fuller purse is spent more freely. */
  thrift: weight(0.9, 0.2, 2),
  harvest: weight(1.2, 0.3, 3),
  /** A stronghold, and what Arrakeen or Carthag adds. */
  stronghold: weight(22, 4, 40),
  city: weight(6, 0, 20),
  /** The share of that which one force secures, and the garrison that secures half of the rest. */
  foothold: weight(0.12, 0, 1),
  garrison: weight(6, 1, 10),
  /** The stronghold that would win the game, and one that would stop an enemy winning it. */
  winning: weight(40, 0, 150),
  blocking: weight(45, 0, 150),
  /** The shares of `blocking` for holding a stronghold against an enemy near victory, and for taking one from it. */
  vigilance: weight(0.25, 0, 1),
  forestalling: weight(0.15, 0, 1),
  /** Each enemy force beaten, and the cost of a defeat beyond the forces lost. */
  kill: weight(0.8, 0, 3),
  defeat: weight(3, 0, 15),
  /** What any victory brings in bounties and in cards that the foe loses. */
  victory: weight(8, 0, 15),
  /** The share by which strongholds matter more on the last turn, to those who lose if time runs out. */
  urgency: weight(1, 0, 3),
  /** The extra dial for each force at stake, in case the guess is wrong. */
  caution: weight(0.2, 0, 1),
  /** The lead in strength that makes a battle about 72% sure. */
  battleSpread: weight(2.4, 0.5, 5),
  /** The share of its forces that a foe is expected to dial, for a stronghold and elsewhere. */
  foeDial: weight(0.9, 0.3, 1),
  foeDialInOpen: weight(0.7, 0.2, 1),
  /** How far short of the foe a battle is given up, to save cards and spice. */
  hopeless: weight(4, 0, 12),
  /** The share of a card's worth that is bid, and the spice kept back for shipping. */
  bidding: weight(1, 0.3, 2),
  warChest: weight(4, 0, 12),
};

export type Weights = ValuesOf<typeof MEDIUM_WEIGHTS>;
export type Mind = playbook.Mind<Weights>;
export type Playbook = playbook.Playbook<Weights>;
