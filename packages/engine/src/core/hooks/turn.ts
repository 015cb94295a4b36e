/** The moments and values of setup, the turn and victory. Each order follows docs/rules/40-timing.md. */
import { z } from 'zod';
import type { TerritoryId } from '../../data/board.js';
import type { FactionId } from '../../data/factions.js';
import { defineModule, query } from '../../kernel/index.js';
import { noArgs, oneSeat, shape } from '../../state/atoms.js';
import type { GameResult } from '../../state/table.js';

export const turnMoments = defineModule('turn-moments');

/** SETUP-6. Every deck and stack must be complete before BG-3, the first decision. */
export const setup = turnMoments.moment('setup', noArgs, [
  'SETUP-5',
  'SETUP-6',
  'RICH-3',
  'DISC-1',
  'NEXUS-1',
  'BG-3',
  'SKILL-1',
  'SKILL-2',
  'ECAZ-54',
  'HOUSE-3',
  'SETUP-7',
  'TLX-2',
  'SETUP-3',
  'ECAZ-2',
  'TECH-1',
  'BG-1',
  'FRE-1',
  'BG-2',
  'MORI-2',
  'SETUP-9',
]);
export const startingCards = turnMoments.moment('starting-cards', noArgs, ['IX-2', 'SETUP-9', 'HARK-3']);
export const traitorsDealt = query<number, FactionId>('traitors-dealt').inOrder('TLX-2', 'HOUSE-3');
export const keepsAllTraitors = query<boolean, FactionId>('keeps-all-traitors').inOrder('HARK-2');

export const turnStart = turnMoments.moment('turn-start', noArgs, ['HOUSE-15', 'HOME-47', 'DISC-19']);

/** These four come in every phase, so a handler checks `table.phase`. The opening window is between the first two. */
export const phaseOpening = turnMoments.moment('phase-opening', noArgs, [
  'HOUSE-11',
  'HOME-86',
  'MENTAT-2',
  'CHOAM-10',
  'NEXUS-49',
]);
export const phaseStart = turnMoments.moment('phase-start', noArgs, ['CHOAM-4', 'ATR-4', 'BG-21', 'DISC-12']);
export const phaseEnd = turnMoments.moment('phase-end', noArgs, [
  'TECH-5',
  'BLOW-3',
  'NEXUS-4',
  'HOME-66',
  'ECAZ-4',
  'MORI-25',
  'BATTLE-8',
  'HOLD-2',
  'ECAZ-27',
]);
export const phaseClosing = turnMoments.moment('phase-closing', noArgs, ['CHOAM-18']);

/** Before the next faction is taken from the round of this name. */
export const beforeGo = turnMoments.moment('before-go', shape({ round: z.string() }), [
  'RCARD-10',
  'GUILD-12',
  'ECARD-7',
]);

/** Follows each whole effect. */
export const settle = turnMoments.moment('settle', noArgs, ['BG-24', 'HOME-6', 'HOME-44']);

export const mentatPowers = turnMoments.moment('mentat-powers', oneSeat, [
  'CHOAM-9',
  'CHOAM-33',
  'TLX-12',
  'MORI-29',
  'MORI-17',
  'MORI-3',
  'NEXUS-51',
]);
export const beforeVictory = turnMoments.moment('before-victory', noArgs, ['HOME-47']);

/** The territories that count as strongholds for victory. */
export const victoryTerritories = query<readonly TerritoryId[]>('victory-territories').inOrder('HOUSE-1');
/** For the side of this faction. */
export const strongholdsCounted = query<number, FactionId>('stronghold-count').inOrder('TECH-12');
export const winsByStrongholds = query<boolean, FactionId>('wins-by-strongholds').inOrder('HOME-96', 'ECAZ-50');
/** Lines 2 to 4 of WIN-7. A handler leaves an earlier result alone. */
export const lastTurnResult = query<GameResult | null>('last-turn-result').inOrder(
  'FRE-11',
  'GUILD-9',
  'FRE-12',
  'HOUSE-2',
);
export const finalResult = query<GameResult>('final-result').inOrder('BG-4');
