import {
  countForces,
  forcesIn,
  LEADERS,
  locationInfo,
  nameOf,
  territoryInfo,
  type Entity,
  type FactionId,
  type ForceKind,
  type LeaderId,
  type Scalar,
  type View,
} from '@arrakis/engine';
import type { ReactElement } from 'react';
import { LeaderDisc } from '../art/Cards';
import { Emblem } from '../art/Emblem';
import { Glyph } from '../art/Glyph';
import { forceNoun } from '../art/Tokens';
import { cardLore, CHOAM_EFFECTS } from '../lore/cards';
import { FAMILIES, pieceLore, type FamilyId, type PieceLore } from '../lore/pieces';
import { WORDS } from '../lore/words';

/** The locations that an id stands for on the map; none if it is not a place. */
export function locationsFor(of: Entity, id: Scalar): readonly string[] {
  if (typeof id !== 'string') return [];
  if (of === 'location') return [id];
  if (of === 'territory') return territoryInfo(id).locations;
  return of === 'forces' && id.includes('/') ? [id.slice(0, id.indexOf('/'))] : [];
}

const DESCRIBED: FamilyId[] = ['skill', 'terror', 'tech', 'discovery'];

const describedPiece = (id: string): PieceLore | undefined =>
  DESCRIBED.map((family) => pieceLore(family, id)).find(Boolean);

/** An id in the game's words. Forces are named as the acting faction knows them. */
export function optionName(view: View, of: Entity, id: Scalar): string {
  if (of === 'word' && typeof id === 'string') return WORDS[id] ?? describedPiece(id)?.name ?? nameOf(of, id);
  if (of !== 'forces' || typeof id !== 'string' || view.seat === 'spectator') return nameOf(of, id);
  const [location] = locationsFor(of, id);
  const noun = forceNoun(view.seat, id.slice(id.indexOf('/') + 1) as ForceKind, 2);
  const named = noun.charAt(0).toUpperCase() + noun.slice(1);
  return !location || locationInfo(location).terrain === 'reserves'
    ? named
    : `${named} ${locationInfo(location).onArrakis ? 'in' : 'on'} ${nameOf('location', location)}`;
}

/** A place's name with what lies there, so that a list tells as much as the map. */
export function placeSummary(view: View, of: Entity, id: Scalar): string {
  const locations = locationsFor(of, id);
  const [first] = locations;
  if (!first) return optionName(view, of, id);
  const { table } = view;
  const groups = forcesIn(table, locationInfo(first).territory).filter(({ location }) => locations.includes(location));
  const spice = locations.reduce((sum, location) => sum + (table.spice[location] ?? 0), 0);
  const contents = table.order
    .map(
      (faction) =>
        [countForces(groups.filter((group) => group.faction === faction)), nameOf('faction', faction)] as const,
    )
    .filter(([count]) => count > 0)
    .map((pair) => pair.join(' '));
  if (spice > 0) contents.unshift(`${spice} spice`);
  return nameOf(of, id) + (contents.length > 0 ? ` · ${contents.join(', ')}` : '');
}

/** What choosing an option means, where there is something to say. */
export function optionMeaning(of: Entity, id: Scalar, type: string): string | undefined {
  if (typeof id !== 'string') return undefined;
  if (of === 'card') {
    // A card that is played as some other card does nothing of its own.
    if (type.includes('karama') || type in CHOAM_EFFECTS) return undefined;
    return cardLore(id).text;
  }
  if (type === 'keep-traitor' && id in LEADERS) {
    const { faction, strength } = LEADERS[id as LeaderId];
    return faction ? `A leader of ${nameOf('faction', faction)}, of strength ${strength}.` : undefined;
  }
  if (type.includes('ambassador') && id in FAMILIES.ambassador.members) return pieceLore('ambassador', id)?.text;
  return of === 'word' ? describedPiece(id)?.text : undefined;
}

function pictureOf(of: Entity, id: Scalar): ReactElement | null {
  if (typeof id !== 'string') return null;
  if (of === 'faction') return <Emblem faction={id as FactionId} size={24} />;
  if (of === 'leader' && !id.startsWith('cheap-hero')) return <LeaderDisc id={id as LeaderId} size={30} />;
  if (of !== 'card' && of !== 'leader') return null;
  const { suit, glyph } = cardLore(of === 'card' ? id : 'cheap-hero');
  return (
    <i className={`pip suit-${suit}`}>
      <Glyph name={glyph} size={15} />
    </i>
  );
}

export function Option({ view, of, id }: { view: View; of: Entity; id: Scalar }): ReactElement {
  return (
    <>
      {pictureOf(of, id)}
      <span>{optionName(view, of, id)}</span>
    </>
  );
}
