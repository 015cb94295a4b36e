/** The moments and values of the storm (STORM-3) and the spice blow. */
import { z } from 'zod';
import type { FactionId } from '../../data/factions.js';
import type { SpiceCardId } from '../../data/spice-cards.js';
import { defineModule, query } from '../../kernel/index.js';
import { count, noArgs, shape, spiceCardId, territoryId, type ForceGroup } from '../../state/atoms.js';

export const stormMoments = defineModule('storm-moments');

export const firstStormPlaced = stormMoments.moment('first-storm', noArgs, ['TECH-2', 'IX-9']);
/** Whether a storm card, rather than the dials, gives the distance after turn 1. */
export const stormCardsUsed = query<boolean>('storm-cards-used').inOrder('STORM-6');
export const beforeStormDistance = stormMoments.moment('before-distance', noArgs, ['IX-14']);
export const stormDistanceFound = stormMoments.moment('distance-found', noArgs, ['CARD-11', 'DISC-24']);
export const stormDistanceFinal = stormMoments.moment('distance-final', noArgs, ['CARD-13', 'CHOAM-23', 'FRE-19']);
/** The forces that the coming storm move will destroy. */
export const stormLosses = query<ForceGroup[]>('storm-losses').inOrder('CHOAM-23', 'FRE-19');
export const stormMoved = stormMoments.moment('storm-moved', shape({ sectors: z.array(count) }), [
  'ECAZ-6',
  'STORM-6',
  'FRE-15',
]);

const revealed = shape({ card: spiceCardId });
/** A worm that no card brought has none. */
const wormCard = shape({ card: spiceCardId.nullable() });

export const blowStart = stormMoments.moment('blow-start', noArgs, ['IXCARD-17']);
/** A card that is neither a territory nor a worm, from turn 2. */
export const otherSpiceCard = stormMoments.moment('other-spice-card', revealed, ['IXCARD-20']);
export const wormIsStopped = query<boolean>('worm-is-stopped').inOrder('IXCARD-21');
export const wormStopped = stormMoments.moment('worm-stopped', wormCard, ['IXCARD-21']);
export const wormCausesNexus = query<boolean, SpiceCardId | null>('worm-causes-nexus').inOrder('DISC-7');
/** Unless a handler makes this worm appear, BLOW-5 applies. */
export const furtherWorm = stormMoments.moment('further-worm', wormCard, ['FRE-16']);
/** The worm is the last of `table.blow.worms`. */
export const wormAppeared = stormMoments.moment(
  'worm-appeared',
  shape({ territory: territoryId, devours: z.boolean() }),
  ['HOUSE-1', 'NEXUS-30', 'FRE-6', 'FRE-13', 'NEXUS-31'],
);
export const safeFromWorms = query<boolean, FactionId>('safe-from-worms').inOrder('NEXUS-31');
export const beforeSpiceBlows = stormMoments.moment('before-spice', revealed, ['DISC-2']);
export const blowAmount = query<number>('blow-amount').inOrder('IXCARD-22');
export const spiceBlown = stormMoments.moment('spice-blown', revealed, ['IXCARD-22', 'IXCARD-16', 'DISC-4', 'FRE-21']);
/** A handler may still set `table.blow.nexus`. */
export const beforeNexus = stormMoments.moment('before-nexus', noArgs, ['DISC-7']);
export const nexusBegan = stormMoments.moment('nexus-began', noArgs, ['HOUSE-5']);
export const nexusHeld = stormMoments.moment('nexus-held', noArgs, ['HOUSE-5', 'NEXUS-4']);
/** `worm` is an index into `table.blow.worms`. */
export const wormRide = stormMoments.moment('worm-ride', shape({ worm: count }), [
  'NEXUS-28',
  'FRE-7',
  'NEXUS-30',
  'DISC-8',
]);
export const wormRidesBarred = query<boolean>('worm-rides-barred').inOrder('NEXUS-28');
export const leavesGameOnReshuffle = query<boolean, SpiceCardId>('leaves-on-reshuffle').inOrder('DISC-5');
