/** TECH-1 to TECH-13. */
import { z } from 'zod';
import {
  aftermath,
  areEnemies,
  arrived,
  charityPaid,
  count,
  defineModule,
  factionName,
  firstStormPlaced,
  idsOf,
  income,
  isSeated,
  losingSide,
  oneSeat,
  partOfAftermath,
  pendingForWinner,
  phaseEnd,
  pieces,
  query,
  revived,
  seated,
  setup,
  shape,
  shuffleWith,
  strongholdsCounted,
  tokenCount,
  winningSide,
  withModule,
  type FactionId,
  type Piece,
  type Play,
  type Table,
  type TableView,
  type TurnPhase,
} from '../authoring.js';

export const techTokensRules = defineModule('tech-tokens', withModule('tech-tokens'));

const TECH_TOKEN_IDS = ['spice-production', 'axlotl-tanks', 'heighliners'] as const;
export type TechTokenId = (typeof TECH_TOKEN_IDS)[number];

interface Trigger {
  phase: TurnPhase;
  /** The faction whose own doings never trigger the token. */
  exempt: FactionId;
}

export const techTrigger = query<Trigger, TechTokenId>('tech-trigger').inOrder('HOUSE-20');

const TECH_TOKENS: Record<TechTokenId, Trigger & { name: string; firstOwner: FactionId }> = {
  'spice-production': { name: 'Spice Production', firstOwner: 'fremen', phase: 'charity', exempt: 'bene-gesserit' },
  'axlotl-tanks': { name: 'Axlotl Tanks', firstOwner: 'tleilaxu', phase: 'revival', exempt: 'tleilaxu' },
  heighliners: { name: 'Heighliners', firstOwner: 'ixians', phase: 'movement', exempt: 'guild' },
};

const tokenId = z.enum(TECH_TOKEN_IDS);

/** Spice lies on a token from its trigger to the end of that phase, so it also shows that the token has triggered. */
const techTokens = techTokensRules.slice(
  'tech-tokens',
  z.record(tokenId, shape({ holder: seated.nullable(), spice: count.max(TECH_TOKEN_IDS.length) })),
  () => ({
    'spice-production': { holder: null, spice: 0 },
    'axlotl-tanks': { holder: null, spice: 0 },
    heighliners: { holder: null, spice: 0 },
  }),
);

/** Null for the tokens that nobody holds. None at all where the module is off. */
export const techTokensOf = (table: Table, seat: FactionId | null): TechTokenId[] =>
  TECH_TOKEN_IDS.filter((token) => techTokens.find(table)?.[token].holder === seat);

const gained = techTokensRules.event<{ seat: FactionId; token: TechTokenId; from: FactionId | null; rule: string }>(
  'tech-token-gained',
  ({ rule }) => rule,
  ({ seat, token, from }) =>
    `${factionName(seat)} took the ${TECH_TOKENS[token].name} token${from ? ` from ${factionName(from)}` : ''}.`,
);

function give(game: Play, token: TechTokenId, seat: FactionId, rule: string): void {
  const piece = techTokens.of(game.table)[token];
  gained(game, { seat, token, from: piece.holder, rule });
  piece.holder = seat;
}

techTokensRules.on(setup, 'TECH-1', (game) => {
  for (const token of TECH_TOKEN_IDS) {
    const { firstOwner } = TECH_TOKENS[token];
    if (isSeated(game.table, firstOwner)) give(game, token, firstOwner, 'TECH-1');
  }
});

techTokensRules.on(firstStormPlaced, 'TECH-2', (game) => {
  const { table, hidden } = game;
  const left = shuffleWith(hidden, 'tech-tokens', techTokensOf(table, null));
  for (const seat of table.order.filter((each) => techTokensOf(table, each).length === 0)) {
    const token = left.pop();
    if (token) give(game, token, seat, 'TECH-2');
  }
});

const triggered = techTokensRules.event<{ seat: FactionId; token: TechTokenId; amount: number }>(
  'tech-token-triggered',
  'TECH-5',
  ({ seat, token, amount }) => `${amount} spice went on the ${TECH_TOKENS[token].name} token of ${factionName(seat)}.`,
);

const triggerOf = (reader: TableView, token: TechTokenId): Trigger => techTrigger(reader, TECH_TOKENS[token], token);

export function trigger(game: Play, token: TechTokenId, actor: FactionId): void {
  const { phase, exempt } = triggerOf(game, token);
  const piece = techTokens.of(game.table)[token];
  if (game.table.phase !== phase || actor === exempt || !piece.holder || piece.spice > 0) return;
  piece.spice = techTokensOf(game.table, piece.holder).length;
  triggered(game, { seat: piece.holder, token, amount: piece.spice });
}

techTokensRules.on(charityPaid, 'TECH-6', (game, { seat, amount }) => {
  if (amount > 0) trigger(game, 'spice-production', seat);
});

techTokensRules.on(revived, 'TECH-7', (game, { seat, free }) => {
  if (tokenCount(free) > 0) trigger(game, 'axlotl-tanks', seat);
});

techTokensRules.on(arrived, 'TECH-8', (game, { seat, how, offPlanet }) => {
  if (how === 'shipment' && offPlanet) trigger(game, 'heighliners', seat);
});

techTokensRules.on(phaseEnd, 'TECH-5', (game) => {
  for (const token of TECH_TOKEN_IDS) {
    const piece = techTokens.of(game.table)[token];
    if (!piece.holder || piece.spice === 0) continue;
    income(game, piece.holder, piece.spice, 'TECH-5', `from the ${TECH_TOKENS[token].name} token`);
    piece.spice = 0;
  }
});

function spoils(table: Table): TechTokenId[] {
  const loser = losingSide(table);
  return loser ? techTokensOf(table, loser.lead) : [];
}

const choose = techTokensRules.decision('take', oneSeat, {
  title: 'Take a tech token from the loser',
  who: ({ table }, { seat }) => (spoils(table).length > 0 ? seat : null),
});

techTokensRules
  .action(choose, 'take-tech-token', 'Take this token')
  .one('token', { of: 'word', options: ({ table }) => spoils(table) })
  .does((game, seat, { token }) => give(game, token, seat, 'TECH-9'));

techTokensRules.on(aftermath, 'TECH-9', (game) => {
  const seat = winningSide(game.table)?.lead;
  const [first, second] = spoils(game.table);
  if (seat && second) game.next(choose({ seat }));
  else if (seat && first) give(game, first, seat, 'TECH-9');
});

techTokensRules.adjust(strongholdsCounted, 'TECH-12', (held, { table }, faction) => {
  const tokens = techTokens.of(table);
  const { holder } = tokens.heighliners;
  const hasSet = holder !== null && TECH_TOKEN_IDS.every((token) => tokens[token].holder === holder);
  return hasSet && !areEnemies(table, faction, holder) ? held + 1 : held;
});

techTokensRules.staging('techTokens', z.partialRecord(tokenId, seated.nullable()), ({ table }, holders = {}) => {
  for (const token of idsOf(holders)) techTokens.of(table)[token].holder = holders[token] ?? null;
});

techTokensRules.invariant((game, report) => {
  const { table } = game;
  for (const token of TECH_TOKEN_IDS) {
    const { holder, spice } = techTokens.of(table)[token];
    if (spice > 0 && (!holder || table.phase !== triggerOf(game, token).phase)) {
      report(`table.slices.tech-tokens.${token}.spice`, 'lies only on a held token, in its own phase');
    }
  }
});

partOfAftermath(techTokensRules, choose);
pendingForWinner(techTokensRules, choose);

techTokensRules.contribute(pieces, ({ table }) =>
  TECH_TOKEN_IDS.flatMap((id): Piece[] => {
    const { holder, spice } = techTokens.of(table)[id];
    return holder
      ? [{ family: 'tech', id, holder, state: spice, ...(spice > 0 && { note: `${spice} spice on it` }) }]
      : [];
  }),
);
