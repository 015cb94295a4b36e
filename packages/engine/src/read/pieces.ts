/** The tokens and small cards of the factions and modules. */
import type { ReadonlyView } from '../api/functions.js';
import { statusOfLeader } from '../core/leaders.js';
import type { LocationId, TerritoryId } from '../data/board.js';
import type { FactionId } from '../data/factions.js';
import type { LeaderId } from '../data/leaders.js';
import { factionName, leaderName, words } from '../data/names.js';
import { battleLosses, LOSSES_TO_AWAKEN } from '../factions/atreides/kwisatz-haderach.js';
import { predicted } from '../factions/bene-gesserit/prediction.js';
import { inflation } from '../factions/choam/choam.js';
import { ambassadors } from '../factions/ecaz/ambassador-tokens.js';
import { loyalLeader } from '../factions/ecaz/loyalty.js';
import { extortionStands } from '../factions/moritani/extortion.js';
import type { SeatView } from '../kernel/context.js';
import { noFieldRecord } from '../mechanisms/no-field.js';
import { terror, terrorFaces } from '../mechanisms/terror-tokens.js';
import { discoveriesOnBoard, faceDownToken } from '../variants/discoveries/discoveries.js';
import { ornithopterToken } from '../variants/discoveries/stashes.js';
import { skilledLeaders } from '../variants/leader-skills/skills.js';
import { nexusCardOf, nexusCards, nexusModeOf } from '../variants/nexus-cards/nexus-deck.js';
import { sandtroutIsWaiting } from '../variants/sandtrout.js';
import { strongholdCards } from '../variants/stronghold-cards.js';
import { TECH_TOKEN_IDS, techTokens } from '../variants/tech-tokens.js';
import { readerOf, secretsIn } from './reader.js';

/** With neither a place nor a holder, a piece lies beside the board. */
export interface Piece {
  family: 'ambassador' | 'terror' | 'tech' | 'skill' | 'stronghold' | 'discovery' | 'nexus' | 'marker';
  /** Null while it is face down to this view. */
  id: string | null;
  /** Where it lies: in a whole territory, or in one location. */
  territory?: TerritoryId;
  location?: LocationId;
  holder?: FactionId;
  /** It is behind the holder's shield or in its supply, rather than on show beside its name. */
  inSupply?: boolean;
  /** The leader that has it. */
  leader?: LeaderId;
  /** Its present state, as an id or a number: the side that it shows, or what has been counted on it. */
  state?: string | number;
  /** That state in a few words. */
  note?: string;
}

type Supplier = (reader: SeatView) => Piece[];

const SUPPLIERS: Supplier[] = [
  (reader) =>
    (nexusCards.find(reader.table)?.holders ?? []).map((holder) => {
      const secrets = secretsIn(reader, holder);
      const id = secrets && nexusCardOf(secrets);
      if (!id) return { family: 'nexus', id: null, holder };
      const state = nexusModeOf(reader.table, holder, id);
      return { family: 'nexus', id, holder, inSupply: true, state, note: words(state) };
    }),
  ({ table }) => {
    const { board = [], supply = [] } = ambassadors.find(table) ?? {};
    return [
      ...board.map(({ token, territory }): Piece => ({ family: 'ambassador', id: token, territory })),
      ...supply.map((id): Piece => ({ family: 'ambassador', id, holder: 'ecaz', inSupply: true })),
    ];
  },
  (reader) => {
    const seen = terror.find(reader.table);
    if (!seen) return [];
    const secrets = secretsIn(reader, 'moritani');
    const faces = secrets ? terrorFaces.of(secrets) : seen.board.map((at) => ({ token: null, at }));
    const found = faces.map(({ token, at }): Piece => ({
      family: 'terror',
      id: token,
      ...(at ? { territory: at } : { holder: 'moritani', inSupply: true }),
    }));
    if (seen.aftermath) found.push({ family: 'marker', id: 'aftermath', territory: seen.aftermath });
    if (extortionStands.holds(reader)) found.push({ family: 'terror', id: 'extortion' });
    return found;
  },
  ({ table }) =>
    TECH_TOKEN_IDS.flatMap((id): Piece[] => {
      const { holder, spice = 0 } = techTokens.find(table)?.[id] ?? {};
      return holder
        ? [{ family: 'tech', id, holder, state: spice, ...(spice > 0 && { note: `${spice} spice on it` }) }]
        : [];
    }),
  (reader) =>
    Object.entries(skilledLeaders.find(reader.table) ?? {}).flatMap(([id, leader]): Piece[] => {
      const { holder } = statusOfLeader(reader, leader);
      return holder ? [{ family: 'skill', id, holder, leader, note: leaderName(leader) }] : [];
    }),
  ({ table }) =>
    Object.entries(strongholdCards.find(table) ?? {}).map(([id, holder]) => ({ family: 'stronghold', id, holder })),
  (reader) => [
    ...(discoveriesOnBoard.find(reader.table)?.faceDown ?? []).map(({ stack, location }): Piece => ({
      family: 'discovery',
      id: faceDownToken.get(reader, location) ?? null,
      location,
      state: stack,
      note: `${words(stack)}, face down`,
    })),
    ...reader.table.order
      .filter((holder) => ornithopterToken.holds(reader, holder))
      .map((holder): Piece => ({ family: 'discovery', id: 'ornithopter', holder })),
  ],
  (reader) => {
    const { table } = reader;
    const found: Piece[] = [];
    const mark = (id: string, rest: Partial<Piece> = {}): number => found.push({ family: 'marker', id, ...rest });
    if (!table.shieldWall) mark('shield-wall', { territory: 'shield-wall' });
    if (sandtroutIsWaiting(table)) mark('sandtrout');
    const showing = inflation.find(table)?.showing;
    if (showing) mark('inflation', { state: showing, note: words(showing) });
    const last = noFieldRecord.find(table)?.faceUp ?? null;
    if (last !== null) mark('no-field', { holder: 'richese', state: last, note: `last used, ${last}` });
    const foretold = predicted.get(reader);
    if (foretold)
      mark('prediction', {
        holder: 'bene-gesserit',
        inSupply: true,
        note: `${factionName(foretold.faction)}, turn ${foretold.turn}`,
      });
    const atreides = secretsIn(reader, 'atreides');
    const losses = atreides && battleLosses.find(atreides);
    if (losses !== undefined && losses < LOSSES_TO_AWAKEN)
      mark('kwisatz-haderach', {
        holder: 'atreides',
        inSupply: true,
        state: losses,
        note: `${losses} of ${LOSSES_TO_AWAKEN} losses`,
      });
    const loyal = loyalLeader(table);
    if (loyal) mark('loyalty', { holder: 'ecaz', state: loyal, note: leaderName(loyal) });
    return found;
  },
];

/** Every token and small card that the factions and modules have in play, as far as this view can see each. */
export function piecesOf(view: ReadonlyView): Piece[] {
  const reader = readerOf(view);
  return SUPPLIERS.flatMap((supply) => supply(reader));
}
