/** Custody of the Terror tokens (MORI-3, MORI-4). Where they lie is on the table; their faces are Moritani's secret. */
import { z } from 'zod';
import {
  boardTerritories,
  cancellable,
  canUse,
  checkCustody,
  count,
  countOf,
  defineModule,
  must,
  noArgs,
  pieces,
  query,
  removeOne,
  secretsIn,
  shape,
  shuffle,
  signal,
  territoryId,
  territoryName,
  titled,
  withFaction,
  without,
  type Journey,
  type Piece,
  type Play,
  type SeatView,
  type Secrets,
  type Table,
  type TerritoryId,
} from '../authoring.js';

export const terrorTokens = defineModule('terror-tokens', withFaction('moritani'));

export const TERROR_TOKENS = ['assassination', 'atomics', 'extortion', 'robbery', 'sabotage', 'sneak-attack'] as const;
export type TerrorToken = (typeof TERROR_TOKENS)[number];
const terrorToken = z.enum(TERROR_TOKENS);

export const terror = terrorTokens.slice(
  'terror',
  shape({
    /** A territory once for each token in it, sorted so that the order tells nothing. */
    board: z.array(territoryId),
    revealed: z.array(terrorToken),
    aftermath: territoryId.nullable(),
    /** How often a token has come to or left each territory: what was learned of one holds until this changes. */
    changes: z.partialRecord(territoryId, count),
  }),
  () => ({ board: [], revealed: [], aftermath: null, changes: {} }),
);

/** Every token that is not revealed. `at` is null for one in the supply. */
export const terrorFaces = terrorTokens.secretSlice(
  'terror-faces',
  'moritani',
  z.array(shape({ token: terrorToken, at: territoryId.nullable() })),
  () => TERROR_TOKENS.map((token) => ({ token, at: null })),
  ({ view, random }) => {
    const { board, revealed } = terror.of(view.table);
    return shuffle(random, without(TERROR_TOKENS, revealed)).map((token, index) => ({
      token,
      at: board[index] ?? null,
    }));
  },
);

/** How many tokens lie in a territory or (null) in the supply. */
export function terrorCount(table: Table, at: TerritoryId | null): number {
  const { board, revealed } = terror.of(table);
  return at === null ? TERROR_TOKENS.length - board.length - revealed.length : countOf(board, at);
}

/** Which tokens lie in a territory or (null) in the supply. Only Moritani's secrets can say. */
export function terrorAt({ secrets }: Pick<SeatView, 'secrets'>, at: TerritoryId | null): TerrorToken[] {
  return (terrorFaces.find(secrets) ?? []).filter((face) => face.at === at).map(({ token }) => token);
}

export const terrorIn = (game: Play, at: TerritoryId | null): TerrorToken[] =>
  terrorAt({ secrets: game.secrets('moritani') }, at);

export function whereIsTerror(secrets: Secrets, token: TerrorToken): TerritoryId | null {
  return terrorFaces.of(secrets).find((face) => face.token === token)?.at ?? null;
}

function noteChange(table: Table, territory: TerritoryId | null): void {
  const { changes } = terror.of(table);
  if (territory) changes[territory] = (changes[territory] ?? 0) + 1;
}

function lift(game: Play, token: TerrorToken): void {
  const secrets = game.secrets('moritani');
  const { board, revealed } = terror.of(game.table);
  const from = whereIsTerror(secrets, token);
  if (from) removeOne(board, from);
  noteChange(game.table, from);
  removeOne(revealed, token);
  terrorFaces.set(
    secrets,
    terrorFaces.of(secrets).filter((face) => face.token !== token),
  );
}

/** Puts a token face down in a territory or (null) in the supply, from wherever it is. It tells nobody. */
export function putTerror(game: Play, token: TerrorToken, at: TerritoryId | null): void {
  lift(game, token);
  terrorFaces.of(game.secrets('moritani')).push({ token, at });
  const { board } = terror.of(game.table);
  if (at) board.push(at);
  board.sort();
  noteChange(game.table, at);
}

export function turnTerrorUp(game: Play, token: TerrorToken): void {
  lift(game, token);
  terror.of(game.table).revealed.push(token);
}

interface Shift {
  from: TerritoryId | null;
  to: TerritoryId | null;
  rule: string;
}

function shiftWords(what: string, { from, to }: Shift): string {
  if (to === null) return `${what}${from ? ` in ${territoryName(from)}` : ''} went back to Moritani's supply.`;
  return `${what} was ${from ? `moved from ${territoryName(from)} to` : 'placed in'} ${territoryName(to)}.`;
}

const shifted = terrorTokens.event<Shift>(
  'terror-moved',
  ({ rule }) => rule,
  (shift) => shiftWords('A Terror token', shift),
);
const shiftedFace = terrorTokens.event<Shift & { token: TerrorToken }>(
  'terror-face',
  ({ rule }) => rule,
  ({ token }) => `That Terror token is ${titled(token)}.`,
);

/** Moves a face-down token: all see where it goes, and Moritani alone which it is. */
export function moveTerror(game: Play, token: TerrorToken, to: TerritoryId | null, rule: string): void {
  const shift = { from: whereIsTerror(game.secrets('moritani'), token), to, rule };
  putTerror(game, token, to);
  shifted(game, shift);
  shiftedFace(game, { ...shift, token }, ['moritani']);
}

/** Whether an entry by an enemy lets Moritani use the tokens there (HOME-103, HOME-104). */
export const setsOffTerror = query<boolean, Journey>('sets-off-terror').inOrder('HOME-103', 'HOME-104');

/** MORI-14, after the forces there have died. */
export const atomicsDetonated = signal<{ territory: TerritoryId }>('atomics-detonated').inOrder('ECAZ-6');

/** The Mentat Pause placement (MORI-3). An action added to it ends with `declareTerrorPlacement`. */
export const terrorPlacement = terrorTokens.decision('placement', noArgs, {
  title: 'Place or move a Terror token?',
  who: (game) =>
    canUse(game, 'terror-placement') && terror.of(game.table).revealed.length < TERROR_TOKENS.length
      ? 'moritani'
      : null,
  pass: 'Leave them as they are',
});

const place = terrorTokens.step(
  'place',
  shape({ from: territoryId.nullable(), to: territoryId }),
  (game, { from, to }) => {
    const chosen = terrorFaces.of(game.secrets('moritani')).find(({ at }) => at === from);
    if (chosen) moveTerror(game, chosen.token, to, 'MORI-3');
  },
);

/** MORI-42. A frame may hold no secret, so the chosen token waits at the head of Moritani's list. */
export function declareTerrorPlacement(game: Play, token: TerrorToken, to: TerritoryId): void {
  const faces = terrorFaces.of(game.secrets('moritani'));
  const chosen = must(
    faces.find((face) => face.token === token),
    'a face-down Terror token',
  );
  removeOne(faces, chosen);
  faces.unshift(chosen);
  const from = chosen.at;
  const detail = `${from ? `from ${territoryName(from)} to` : 'in'} ${territoryName(to)}`;
  game.next(cancellable({ power: 'terror-placement', detail, proceed: [place({ from, to })] }));
}

const whereabouts = z.union([z.literal('revealed'), territoryId]);

terrorTokens.staging(
  'terror',
  z.partialRecord(z.enum([...TERROR_TOKENS, 'aftermath']), whereabouts),
  (game, staged) => {
    for (const token of TERROR_TOKENS) {
      const at = staged?.[token] ?? null;
      if (at === 'revealed') turnTerrorUp(game, token);
      else putTerror(game, token, at);
    }
    terror.of(game.table).aftermath = staged?.aftermath ?? null;
    if (staged?.aftermath) turnTerrorUp(game, 'atomics');
  },
);

terrorTokens.invariant((game, report) => {
  const { board, revealed, aftermath } = terror.of(game.table);
  const faces = terrorFaces.of(game.secrets('moritani'));
  const path = 'table.slices.terror';
  checkCustody(path, TERROR_TOKENS, [...revealed, ...faces.map(({ token }) => token)], report);
  checkCustody(
    `${path}.board`,
    faces.flatMap(({ at }) => at ?? []),
    board,
    report,
  );
  if (board.some((territory) => !boardTerritories(game.table).includes(territory)))
    report(`${path}.board`, 'names a place that is not on the board');
  if (aftermath !== null && !revealed.includes('atomics')) report(`${path}.aftermath`, 'Atomics has not been revealed');
});

terrorTokens.contribute(pieces, (view) => {
  const { board, aftermath } = terror.of(view.table);
  const secrets = secretsIn(view, 'moritani');
  const faces = secrets ? terrorFaces.of(secrets) : board.map((at) => ({ token: null, at }));
  const found = faces.map(({ token, at }): Piece => ({
    family: 'terror',
    id: token,
    ...(at ? { territory: at } : { holder: 'moritani', inSupply: true }),
  }));
  if (aftermath) found.push({ family: 'marker', id: 'aftermath', territory: aftermath });
  return found;
});
