/** TURN-1 and MENTAT-3: the nine phases, and the turns. */
import { z } from 'zod';
import { phaseClosing, phaseEnd, phaseOpening, phaseStart, turnStart } from '../core/hooks/turn.js';
import { openWindow } from '../core/windows.js';
import { PHASE_NAMES, PHASES, type TurnPhase } from '../data/phases.js';
import { defineModule, type Step } from '../kernel/index.js';
import { noArgs, shape } from '../state/atoms.js';
import { expire } from '../state/effects.js';
import { statusOf } from '../state/table.js';
import { nextBattle } from './battle/choosing.js';
import { runBidding } from './bidding.js';
import { runBlows } from './blow.js';
import { claimCharity } from './charity.js';
import { runCollection } from './collection.js';
import { runMentat } from './mentat.js';
import { runMovement } from './movement.js';
import { runRevival } from './revival.js';
import { runStorm } from './storm.js';

export const turnRules = defineModule('turn');

type Plain = Step<Record<string, never>>;

const BODIES: Record<TurnPhase, Plain> = {
  storm: runStorm,
  blow: runBlows,
  charity: claimCharity,
  bidding: runBidding,
  revival: runRevival,
  movement: runMovement,
  battle: nextBattle,
  collection: runCollection,
  mentat: runMentat,
};

const phaseBegan = turnRules.event<{ phase: TurnPhase }>(
  'phase-began',
  'TURN-1',
  ({ phase }) => `${PHASE_NAMES[phase]}.`,
);

export const beginPhase = turnRules.step('begin-phase', shape({ phase: z.enum(PHASES) }), (game, { phase }) => {
  game.table.phase = phase;
  phaseBegan(game, { phase });
  game.next(phaseOpening({}));
  if (game.table.storm !== null) game.next(openWindow({ moment: 'phase' }));
  game.next(phaseStart({}), BODIES[phase]({}), phaseEnd({}), phaseClosing({}), endPhase({}));
});

const FOLLOWING = new Map<string, TurnPhase | undefined>(PHASES.map((phase, index) => [phase, PHASES[index + 1]]));

const endPhase: Plain = turnRules.step('end-phase', noArgs, (game) => {
  const following = FOLLOWING.get(game.table.phase);
  expire(game.table, 'phase');
  game.next(following ? beginPhase({ phase: following }) : beginTurn({}));
});

const turnBegan = turnRules.event<{ turn: number }>('turn-began', 'MENTAT-3', ({ turn }) => `Turn ${turn}.`);

export const beginTurn: Plain = turnRules.step('begin', noArgs, (game) => {
  const { table } = game;
  table.turn++;
  table.phase = 'storm';
  expire(table, 'turn');
  for (const seat of table.order) statusOf(table, seat).revived = { forces: 0, free: 0, elite: 0, leaders: 0 };
  turnBegan(game, { turn: table.turn });
  game.next(turnStart({}), beginPhase({ phase: 'storm' }));
});

turnRules.invariant((game, report) => {
  const { table, hidden } = game;
  if (table.turn > table.config.turns) report('table.turn', 'is past the turn limit');
  if (table.result) return;
  const [bottom] = hidden.stack;
  const goesOn =
    table.phase === 'setup'
      ? bottom?.step === beginTurn.id
      : bottom?.step === endPhase.id || bottom?.step === beginPhase.id;
  if (!goesOn) report('hidden.stack', 'does not lead on to the next phase');
  if (table.storm === null && table.turn > 1) report('table.storm', 'is missing after the first turn');
});
