// Every token and small card of the factions and modules, read from the engine's slices into one shape.
import type { FactionId, View } from '@arrakis/engine';
import {
  ambassadors,
  faceOf,
  nexusCardOf,
  nexusCards,
  nexusModeOf,
  occupierOf,
  type WorldId,
  discoveriesOnBoard,
  faceDownToken,
  ornithopterToken,
  skillOf,
  strongholdCards,
  battleLosses,
  cacheCards,
  cacheRecord,
  extortionStands,
  inflation,
  locationsOf,
  LOSSES_TO_AWAKEN,
  loyalLeader,
  nameOf,
  noFieldRecord,
  noFieldValue,
  predicted,
  sandtroutIsWaiting,
  TECH_TOKEN_IDS,
  techTokens,
  terror,
  terrorFaces,
  words,
  type CardId,
} from '@arrakis/engine/internal';
import { NEXUS_MODES } from '../lore/nexus';
import { FAMILIES, pieceLore, type FamilyId } from '../lore/pieces';
import { leadersIn, readerOf, secretsIn } from './facts';

/** With neither a location nor a holder it lies beside the board. */
export interface Piece {
  family: FamilyId;
  /** Null while it is face down to this view. */
  id: string | null;
  location?: string;
  holder?: FactionId;
  /** Kept behind the holder's shield or in its supply, rather than on show beside its name. */
  inSupply?: boolean;
  /** Its present state, in a few words. */
  note?: string;
}

export function pieceName({ family, id, note }: Piece): string {
  const { title } = FAMILIES[family];
  const own = pieceLore(family, id)?.name;
  const name = !own ? title : ['ambassador', 'nexus', 'stronghold'].includes(family) ? `${own} ${title}` : own;
  return note ? `${name}: ${note}` : name;
}

/** A token that belongs to a whole territory is drawn in its middle sector. */
function within(territory: string): string | undefined {
  const locations = locationsOf(territory);
  return locations[Math.floor(locations.length / 2)];
}

function ambassadorTokens({ table }: View): Piece[] {
  const { board = [], supply = [] } = ambassadors.find(table) ?? {};
  return [
    ...board.map(({ token, territory }): Piece => ({ family: 'ambassador', id: token, location: within(territory) })),
    ...supply.map((id): Piece => ({ family: 'ambassador', id, holder: 'ecaz', inSupply: true })),
  ];
}

function terrorTokens(view: View): Piece[] {
  const seen = terror.find(view.table);
  if (!seen) return [];
  const secrets = secretsIn(view, 'moritani');
  const faces = (secrets && terrorFaces.find(secrets)) ?? seen.board.map((at) => ({ token: null, at }));
  const pieces = faces.map(({ token, at }): Piece => ({
    family: 'terror',
    id: token,
    ...(at ? { location: within(at) } : { holder: 'moritani', inSupply: true }),
  }));
  if (seen.aftermath) pieces.push({ family: 'marker', id: 'aftermath', location: within(seen.aftermath) });
  if (extortionStands.holds(readerOf(view))) pieces.push({ family: 'terror', id: 'extortion' });
  return pieces;
}

function technology({ table }: View): Piece[] {
  const tokens = techTokens.find(table);
  return TECH_TOKEN_IDS.flatMap((id): Piece[] => {
    const { holder, spice } = tokens?.[id] ?? {};
    return holder ? [{ family: 'tech', id, holder, note: spice ? `${spice} spice on it` : undefined }] : [];
  });
}

function markers(view: View): Piece[] {
  const { table } = view;
  const found: Piece[] = [];
  const mark = (id: string, where: Partial<Piece> = {}): number => found.push({ family: 'marker', id, ...where });

  if (!table.shieldWall) mark('shield-wall', { location: within('shield-wall') });
  if (sandtroutIsWaiting(table)) mark('sandtrout');
  const showing = inflation.find(table)?.showing;
  if (showing) mark('inflation', { note: words(showing) });
  const lastNoField = noFieldRecord.find(table)?.faceUp ?? null;
  if (lastNoField !== null) mark('no-field', { holder: 'richese', note: `last used, ${lastNoField}` });
  const foretold = predicted.get(readerOf(view));
  if (foretold)
    mark('prediction', {
      holder: 'bene-gesserit',
      inSupply: true,
      note: `${nameOf('faction', foretold.faction)}, turn ${foretold.turn}`,
    });
  const atreides = secretsIn(view, 'atreides');
  const losses = atreides && battleLosses.find(atreides);
  if (typeof losses === 'number' && losses < LOSSES_TO_AWAKEN) {
    mark('kwisatz-haderach', { holder: 'atreides', inSupply: true, note: `${losses} of ${LOSSES_TO_AWAKEN} losses` });
  }
  return found;
}

function skills(view: View): Piece[] {
  return leadersIn(view).flatMap(({ id, holder }): Piece[] => {
    const skill = skillOf(view.table, id);
    return skill && holder ? [{ family: 'skill', id: skill, holder, note: nameOf('leader', id) }] : [];
  });
}

function strongholds({ table }: View): Piece[] {
  return Object.entries(strongholdCards.find(table) ?? {}).map(([id, holder]) => ({
    family: 'stronghold',
    id,
    holder,
  }));
}

function discoveries(view: View): Piece[] {
  const reader = readerOf(view);
  const { faceDown = [] } = discoveriesOnBoard.find(view.table) ?? {};
  const flyers = view.table.order.filter((faction) => ornithopterToken.holds(reader, faction));
  return [
    ...faceDown.map(({ stack, location }): Piece => ({
      family: 'discovery',
      id: faceDownToken.get(reader, location) ?? null,
      location,
      note: `${words(stack)}, face down`,
    })),
    ...flyers.map((holder): Piece => ({ family: 'discovery', id: 'ornithopter', holder })),
  ];
}

function nexus(view: View): Piece[] {
  const { table } = view;
  return (nexusCards.find(table)?.holders ?? []).flatMap((holder): Piece[] => {
    const secrets = secretsIn(view, holder);
    const id = secrets && nexusCardOf(secrets);
    if (!id) return [{ family: 'nexus', id: null, holder }];
    return [{ family: 'nexus', id, holder, inSupply: true, note: NEXUS_MODES[nexusModeOf(table, holder, id)] }];
  });
}

const READERS = [nexus, ambassadorTokens, terrorTokens, technology, skills, strongholds, discoveries, markers];

export const piecesOf = (view: View): Piece[] => READERS.flatMap((read) => read(view));

/** The value of the face-down No-Field, if this view knows it. */
export const hiddenNoField = (view: View): number | undefined => noFieldValue.get(readerOf(view));

export const isLoyalty = ({ table }: View, traitor: string): boolean => loyalLeader(table) === traitor;

/** The cards in the Richese cache, or as near as this view can tell. */
export const cacheOf = (view: View): CardId[] =>
  cacheCards.get(readerOf(view)) ?? cacheRecord.find(view.table)?.unseen ?? [];

/** "high" or "low", and who occupies it. */
export function worldState({ table }: View, world: WorldId): string {
  const occupier = occupierOf(table, world);
  return faceOf(table, world) + (occupier ? `, occupied by ${nameOf('faction', occupier)}` : '');
}
