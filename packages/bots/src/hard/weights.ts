import { MEDIUM_WEIGHTS, type Weights as MediumWeights } from '../medium/weights.js';
import type * as playbook from '../playbook.js';
import { joined, valuesOf, weight, type ValuesOf } from '../weights.js';
import { BRISK, type Effort } from './effort.js';

/** Worths are in spice, and strengths in dial points. docs/bots.md has the command that tunes them. */
export const HARD_WEIGHTS = {
  /** A living force, and what it adds by being in a stronghold or loses by idling in the open. */
  troop: weight(0.545, 0.1, 2.5),
  posted: weight(0.32, -0.5, 1),
  idle: weight(0.134, 0, 1),
  /** A spice in a purse of six. */
  purse: weight(1.81, 0.5, 4),
  /** A point of a leader's strength, and the share of a card's worth that counts in battle. */
  leader: weight(0.553, 0, 3),
  card: weight(0.861, 0, 3),
  /** An enemy's loss, as a share of the same loss to oneself, when it is the only enemy. */
  rivalry: weight(1.25, 0, 1.5),
  /** A stronghold held into next turn, what a city adds, and what each further one adds to the others. */
  holding: weight(5.65, 0, 20),
  ornithopters: weight(5.65, 0, 15),
  momentum: weight(1.27, 0, 8),
  /** The share by which strongholds matter more on the last turn, to those who lose if time runs out. */
  haste: weight(0.217, 0, 3),
  /** Taking a stronghold from the only enemy. */
  denial: weight(8.86, 0, 25),
  /** The game itself. */
  game: weight(172, 50, 600),
  /** How many times over an enemy's victory on the first turn counts. The seat's share of the game alone lets too many by. */
  alarm: weight(60, 1, 200),
  /** How much a threat to win next turn counts beside a win in this one: an enemy's threat, and the seat's own. */
  wariness: weight(0.505, 0, 1),
  ambition: weight(0.302, 0, 1),
  /** How much being able to take a stronghold next turn counts beside holding it. */
  readiness: weight(0.25, 0, 1.5),
  /** What any battle costs beyond what the odds foresee. */
  friction: weight(0.679, 0, 8),
  /** The chance that an enemy who could take a site tries to: later in this turn, and in the next. */
  raidNow: weight(0.417, 0, 1),
  raidLater: weight(0.642, 0, 1),
  /** The chance that one third party who is yet to act leaves a winning side alone, or fails against it. */
  leftAlone: weight(0.85, 0.3, 1),
  /** How much less likely each enemy is to raid this seat for every further enemy side there is. */
  crowd: weight(0.45, 0, 1.5),
  /** The doubt about a battle once the leaders' fates are known, and the share of its might that a foe dials. */
  doubt: weight(1.28, 0.3, 3),
  foeEffort: weight(0.762, 0.5, 1.2),
  /** In the model of a foe's plan: how often it dials everything, and by how much its dial strays. */
  foeAllIn: weight(0.295, 0, 1),
  foeStray: weight(1.99, 0, 5),
  /** Plans this close to the best are mixed, so that the dial cannot be read. */
  bluff: weight(0.713, 0, 4),
  /** For a card from Richese's cache: the share of its worth that is bid, and the spice kept back for shipping and battle. */
  bidShare: weight(1.59, 0.3, 2.5),
  savings: weight(2.1, 0, 15),
  /** The share of the win that must be gained before an ally is dropped. */
  loyalty: weight(0.03, 0, 0.2),
  /** The spice kept back from revival. */
  revivalSavings: weight(11.3, 0, 20),
  /** The chance that it offers a deal that it sees. At 0 it only answers. */
  offers: weight(1, 0, 1),
};

/** `hard` falls back on the playbooks of `medium`, which read their own weights. */
export type Weights = MediumWeights & ValuesOf<typeof HARD_WEIGHTS> & { readonly effort: Effort };
export type Mind = playbook.Mind<Weights>;
export type Playbook = playbook.Playbook<Weights>;

export const hardWeights = (given: Readonly<Record<string, number>> = {}, effort = BRISK): Weights =>
  joined(joined(valuesOf(MEDIUM_WEIGHTS), valuesOf(HARD_WEIGHTS, given)), { effort });
