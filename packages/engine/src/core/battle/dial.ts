/** What forces are worth, and which dials they can make (BATTLE-12, BATTLE-30 to BATTLE-33). */
import type { TableView } from '../../kernel/index.js';
import type { Tokens } from '../../state/atoms.js';
import type { ForceWorth, Side } from '../../state/battle.js';
import { TOKEN_KINDS, tokensOf, type TokenKind } from '../../state/forces.js';
import { sum } from '../../state/lists.js';
import { isAdvanced } from '../../state/table.js';
import { battleTokens, dialedSets, forceWorth } from '../hooks/battle.js';
import { presence } from '../presence.js';
import { battleOf, planOf } from './sides.js';

/** As things stand before the plans. Afterwards `side.worth` keeps it. */
export function worthOf(reader: TableView, side: Side): ForceWorth[] {
  const { table } = reader;
  const there = tokensOf(presence(table, battleOf(table).territory, side.dials));
  return worthOfTokens(reader, battleTokens(reader, there, side), side);
}

export function worthOfTokens(reader: TableView, tokens: Tokens, side: Side): ForceWorth[] {
  const { table } = reader;
  const supported = isAdvanced(table) ? 1 : null;
  const unsupported = isAdvanced(table) ? 0.5 : 1;
  const worths: ForceWorth[] = [];
  for (const kind of TOKEN_KINDS)
    if (tokens[kind] > 0) worths.push({ kind, count: tokens[kind], supported, unsupported });
  return forceWorth(reader, worths, side);
}

export const doubled = ({ kind, count, supported, unsupported }: ForceWorth): ForceWorth => ({
  kind,
  count,
  supported: supported && supported * 2,
  unsupported: unsupported * 2,
});
export const atFullStrength = ({ kind, count, supported, unsupported }: ForceWorth): ForceWorth => ({
  kind,
  count,
  supported: null,
  unsupported: supported ?? unsupported,
});

/** For a `forceWorth` handler: changes the forces of one kind. */
export function changeKind(
  worths: readonly ForceWorth[],
  kind: TokenKind,
  change: (worth: ForceWorth) => ForceWorth,
): ForceWorth[] {
  return worths.map((worth) => (worth.kind === kind ? change(worth) : worth));
}

/** The most spice that these forces can use. */
export const mostSupport = (worths: readonly ForceWorth[]): number =>
  sum(worths, ({ count, supported }) => (supported === null ? 0 : count));

/** Visits every set of forces that uses exactly this much spice. */
function eachSet(
  worths: readonly ForceWorth[],
  spice: number,
  visit: (dial: number, regular: number, elite: number) => void,
): void {
  const choose = (index: number, spiceLeft: number, dial: number, regular: number, elite: number): void => {
    const worth = worths[index];
    if (!worth) return spiceLeft === 0 ? visit(dial, regular, elite) : undefined;
    const most = worth.supported === null ? 0 : Math.min(worth.count, spiceLeft);
    for (let paid = index === worths.length - 1 ? most : 0; paid <= most; paid++) {
      for (let used = paid; used <= worth.count; used++) {
        const strength = paid * (worth.supported ?? 0) + (used - paid) * worth.unsupported;
        choose(
          index + 1,
          spiceLeft - paid,
          dial + strength,
          regular + (worth.kind === 'regular' ? used : 0),
          elite + (worth.kind === 'elite' ? used : 0),
        );
      }
    }
  };
  choose(0, spice, 0, 0, 0);
}

/** Every dial that these forces can make with exactly this much spice behind them, in rising order. */
export function legalDials(worths: readonly ForceWorth[], spice: number): number[] {
  const byHalves: boolean[] = [];
  eachSet(worths, spice, (dial) => (byHalves[dial * 2] = true));
  const dials: number[] = [];
  for (let halves = 0; halves < byHalves.length; halves++) if (byHalves[halves]) dials.push(halves / 2);
  return dials;
}

/** Every set of these forces that makes this dial with exactly this much spice. A winner loses one of them. */
export function matchingSets(worths: readonly ForceWorth[], dial: number, spice: number): Tokens[] {
  const sets: Tokens[] = [];
  eachSet(worths, spice, (strength, regular, elite) => {
    if (strength === dial && !sets.some((set) => set.regular === regular && set.elite === elite))
      sets.push({ regular, elite });
  });
  return sets;
}

/** The sets that a side with a revealed plan may say it dialed. */
export function setsOpenTo(reader: TableView, side: Side): Tokens[] {
  const { dial, spice } = planOf(side);
  return side.dialed ? [side.dialed] : dialedSets(reader, matchingSets(side.worth, dial, spice), side);
}
