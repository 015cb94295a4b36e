/** Custody of the Ambassador tokens, all of which are public (ECAZ-2, ECAZ-3, ECAZ-6, ECAZ-11). */
import { z } from 'zod';
import {
  battleOf,
  checkCustody,
  defineModule,
  FACTION_IDS,
  factionName,
  factionNames,
  isPending,
  isSheltered,
  locationsOf,
  loserLostForces,
  noArgs,
  pieces,
  removeOne,
  sectorOf,
  setup,
  shape,
  shuffleWith,
  stormMoved,
  strongholdsOf,
  territoryId,
  territoryName,
  withFaction,
  without,
  type FactionId,
  type Piece,
  type Play,
  type Step,
  type Table,
  type TerritoryId,
} from '../../authoring.js';
import { atomicsDetonated } from '../../mechanisms/terror-tokens.js';

export const ambassadorTokens = defineModule('ambassador-tokens', withFaction('ecaz'));

export type Ambassador = Exclude<FactionId, 'moritani'>;
const AMBASSADORS = FACTION_IDS.filter((id): id is Ambassador => id !== 'moritani');
export const ambassador = z.enum(AMBASSADORS);
const tokens = z.array(ambassador);

const SET_SIZE = 5;

const places = shape({
  supply: tokens,
  board: z.array(shape({ token: ambassador, territory: territoryId })),
  pool: tokens,
  spent: tokens,
  /** Out of the game. */
  removed: tokens,
});
type Places = z.infer<typeof places>;

const unopened = (): Places => ({
  supply: ['ecaz'],
  board: [],
  pool: without(AMBASSADORS, ['ecaz']),
  spent: [],
  removed: [],
});

export const ambassadors = ambassadorTokens.slice('ambassadors', places, unopened);

export function ambassadorIn(table: Table, territory: TerritoryId): Ambassador | undefined {
  return ambassadors.of(table).board.find((placed) => placed.territory === territory)?.token;
}

export function postAmbassador(table: Table, token: Ambassador, territory: TerritoryId): void {
  const { supply, board } = ambassadors.of(table);
  if (removeOne(supply, token)) board.push({ token, territory });
}

function takeOffBoard(table: Table, token: Ambassador, to: 'supply' | 'spent' | 'removed'): void {
  const all = ambassadors.of(table);
  all.board = all.board.filter((placed) => placed.token !== token);
  all[to].push(token);
}

/** ECAZ-11. */
export function spendAmbassador(table: Table, token: Ambassador): void {
  takeOffBoard(table, token, token === 'ecaz' ? 'supply' : token === 'bene-gesserit' ? 'removed' : 'spent');
}

const drawn = ambassadorTokens.event<{ tokens: Ambassador[] }>(
  'ambassadors-drawn',
  'ECAZ-2',
  (data) => `Ecaz drew the Ambassadors to ${factionNames(data.tokens)}.`,
);

/** The pool is public, so it is kept in printed order and shuffled only for the draw. */
function drawSet(game: Play): void {
  const all = ambassadors.of(game.table);
  const bag = [...all.pool, ...all.spent.splice(0)];
  const set = shuffleWith(game.hidden, 'ambassadors', bag).splice(0, SET_SIZE);
  all.supply.push(...set);
  all.pool = AMBASSADORS.filter((token) => bag.includes(token));
  drawn(game, { tokens: set });
}

ambassadorTokens.on(setup, 'ECAZ-2', drawSet);

/** Follows each effect. One effect can set off another, and then the draw waits for the outer one. */
export const renewSet: Step<Record<string, never>> = ambassadorTokens.step('renew', noArgs, (game) => {
  const { supply, board } = ambassadors.of(game.table);
  const untriggered = [...supply, ...board.map(({ token }) => token)].filter((token) => token !== 'ecaz');
  if (untriggered.length === 0 && !isPending(game, renewSet)) drawSet(game);
});

const recalled = ambassadorTokens.event<{ token: Ambassador; territory: TerritoryId }>(
  'ambassador-recalled',
  'ECAZ-6',
  ({ token, territory }) =>
    `The ${factionName(token)} Ambassador in ${territoryName(territory)} went back to Ecaz's supply.`,
);

function recall(game: Play, territory: TerritoryId): void {
  const token = ambassadorIn(game.table, territory);
  if (!token) return;
  takeOffBoard(game.table, token, 'supply');
  recalled(game, { token, territory });
}

ambassadorTokens.on(stormMoved, 'ECAZ-6', (game, { sectors }) => {
  const { table } = game;
  const isHit = (location: string): boolean =>
    !isSheltered(table, location) && sectors.includes(sectorOf(table, location) ?? 0);
  for (const { territory } of ambassadors.of(table).board) {
    if (locationsOf(territory).some(isHit)) recall(game, territory);
  }
});

ambassadorTokens.on(loserLostForces, 'ECAZ-6', (game) => {
  const { territory, outcome } = battleOf(game.table);
  if (outcome?.kind === 'explosion') recall(game, territory);
});

ambassadorTokens.listen(atomicsDetonated, 'ECAZ-6', (game, { territory }) => recall(game, territory));

const staged = z.partialRecord(ambassador, z.union([z.enum(['supply', 'spent', 'removed']), territoryId]));

/** The tokens named are the current set, which is filled up to five from the rest in printed order. */
ambassadorTokens.staging('ambassadors', staged, ({ table }, wanted) => {
  if (!wanted) return;
  const all = unopened();
  const named = all.pool.filter((token) => wanted[token]);
  all.pool = without(all.pool, named);
  all.supply.push(...named, ...all.pool.splice(0, SET_SIZE - named.length));
  ambassadors.set(table, all);
  for (const token of AMBASSADORS) {
    const place = wanted[token] ?? 'supply';
    if (place === 'spent' || place === 'removed') {
      removeOne(all.supply, token);
      all[place].push(token);
    } else if (place !== 'supply') postAmbassador(table, token, place);
  }
});

ambassadorTokens.invariant(({ table }, report) => {
  const { supply, board, pool, spent, removed } = ambassadors.of(table);
  const path = 'table.slices.ambassadors';
  const posts = board.map(({ territory }) => territory);
  checkCustody(
    path,
    AMBASSADORS,
    [...supply, ...board.map(({ token }) => token), ...pool, ...spent, ...removed],
    report,
  );
  if (without(posts, strongholdsOf(table)).length > 0)
    report(`${path}.board`, 'each Ambassador needs a stronghold of its own');
  if ([...pool, ...spent].includes('ecaz') || removed.some((token) => token !== 'bene-gesserit'))
    report(path, 'a token lies where it can never go');
});

ambassadorTokens.contribute(pieces, ({ table }) => {
  const { board, supply } = ambassadors.of(table);
  return [
    ...board.map(({ token, territory }): Piece => ({ family: 'ambassador', id: token, territory })),
    ...supply.map((id): Piece => ({ family: 'ambassador', id, holder: 'ecaz', inSupply: true })),
  ];
});
