/** Step 15 of BATTLE-9: the forces lost (BATTLE-20 to BATTLE-28, BATTLE-33). */
import { setsOpenTo } from '../../core/battle/dial.js';
import { battleOf, forcesOfSide, losingSide, ownSide, winningSide } from '../../core/battle/sides.js';
import { bucketsOf, groupsOf } from '../../core/force-fields.js';
import {
  battleWon,
  beforeLosses,
  explosionLosses,
  loserLostForces,
  winnerLostForces,
} from '../../core/hooks/battle.js';
import { destroy } from '../../core/losses.js';
import { pendingForWinner } from '../../core/pending.js';
import { presence } from '../../core/presence.js';
import { destroySpiceIn } from '../../core/worms.js';
import type { FactionId } from '../../data/factions.js';
import { defineModule, refuse, type Play, type TableView } from '../../kernel/index.js';
import { noArgs, oneSeat, type ForceGroup, type Tokens } from '../../state/atoms.js';
import { forcesIn, pickTokens, TOKEN_KINDS, tokenCount, tokenKind, tokensOf } from '../../state/forces.js';
import type { Table } from '../../state/table.js';

export const casualtiesRules = defineModule('casualties');

const loseAll = casualtiesRules.step('lose-all', noArgs, (game) => {
  const { table } = game;
  const { territory, sides, outcome } = battleOf(table);
  if (outcome?.kind === 'explosion') {
    destroy(game, explosionLosses(game, forcesIn(table, territory), null), 'battle', 'BATTLE-23');
    return destroySpiceIn(game, territory, 'BATTLE-23');
  }
  const loser = losingSide(table);
  for (const side of loser ? [loser] : sides) destroy(game, forcesOfSide(table, side), 'battle', 'BATTLE-27');
});

const dialable = (table: Table, seat: FactionId): ForceGroup[] =>
  presence(table, battleOf(table).territory, ownSide(table, seat).dials);

/** The winner's matching sets, less any forces that a power has since taken out of the battle. */
function lossOptions(reader: TableView, seat: FactionId): Tokens[] {
  const there = tokensOf(dialable(reader.table, seat));
  return setsOpenTo(reader, ownSide(reader.table, seat)).map((set) => ({
    regular: Math.min(set.regular, there.regular),
    elite: Math.min(set.elite, there.elite),
  }));
}

function loseDialed(game: Play, seat: FactionId, forces: ForceGroup[]): void {
  ownSide(game.table, seat).dialed = tokensOf(forces);
  game.next(winnerLostForces({ seat, forces: destroy(game, forces, 'battle', 'BATTLE-28') }));
}

const chooseLosses = casualtiesRules.decision('choose', oneSeat, {
  title: 'Choose the forces you lose',
  who: (_, { seat }) => seat,
});

casualtiesRules
  .action(chooseLosses, 'lose-forces', 'Lose these forces')
  .allocation('forces', {
    of: 'forces',
    over: (view) => {
      const sizes = lossOptions(view, view.seat).map(tokenCount);
      return { buckets: bucketsOf(dialable(view.table, view.seat)), min: Math.min(...sizes), max: Math.max(...sizes) };
    },
    refuse: (view, { forces }) => {
      const { regular, elite } = tokensOf(groupsOf(view.seat, forces));
      const matches = lossOptions(view, view.seat).some((set) => set.regular === regular && set.elite === elite);
      return matches ? null : refuse('no-matching-set', 'Those forces do not add up to your dial');
    },
  })
  .does((game, seat, { forces }) => loseDialed(game, seat, groupsOf(ownSide(game.table, seat).dials, forces)));

/** Whether a set can be taken from these groups in one way only. */
function isForced(groups: readonly ForceGroup[], set: Tokens): boolean {
  const there = tokensOf(groups);
  return TOKEN_KINDS.every(
    (kind) =>
      set[kind] === 0 ||
      set[kind] === there[kind] ||
      groups.filter((group) => tokenKind(group.kind) === kind).length === 1,
  );
}

const winnerLoses = casualtiesRules.step('winner-loses', oneSeat, (game, { seat }) => {
  const groups = dialable(game.table, seat);
  const [only, ...others] = lossOptions(game, seat);
  if (only && others.length === 0 && isForced(groups, only)) loseDialed(game, seat, pickTokens(groups, only));
  else game.next(chooseLosses({ seat }));
});

export const takeLosses = casualtiesRules.step('take', noArgs, (game) => {
  const seat = winningSide(game.table)?.lead;
  game.next(beforeLosses({}), loseAll({}), loserLostForces({}));
  if (seat && battleOf(game.table).outcome?.kind === 'totals') game.next(winnerLoses({ seat }));
  if (seat) game.next(battleWon({ seat }));
});

pendingForWinner(casualtiesRules, winnerLoses, chooseLosses, winnerLostForces, battleWon);
