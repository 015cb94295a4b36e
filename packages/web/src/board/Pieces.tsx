import { nameOf, territoryInfo, type ForceGroup, type Piece, type View } from '@arrakis/engine';
import type { ReactElement } from 'react';
import { GlyphMark } from '../art/Glyph';
import { FORCE_SIZE, ForceMark, PieceMark } from '../art/Tokens';
import { hiddenNoField, tokensOf } from '../table/pieces';
import { LAYOUT, translate, type Point } from './geometry';
import { place, type Box, type Item } from './placement';

type Token = { key: string } & ({ group: ForceGroup } | { piece: Piece; count: number });

/** The mobile stronghold or a Discovery site: a plaque that holds its own tokens. */
interface Annex {
  key: string;
  annex: string;
  tokens: Token[];
}

export type Placed = Item & Point & (Token | Annex) & { scale: number };

const PIECE_SIZE = { width: 29, height: 31 };
const PLAQUE_TITLE = 18;
const PLAQUE_NAMES: Record<string, string> = {
  'hidden-mobile-stronghold': 'Mobile Stronghold',
  'ecological-testing-station': 'Testing Station',
  'orgiz-processing-station': 'Orgiz Station',
};

const spiceSpot = (location: string): Point | undefined =>
  LAYOUT.locations[location]?.spice ?? LAYOUT.locations[location]?.anchor;

/** Tokens that look alike, such as several Terror tokens in one stronghold, make one pile. */
function piles(pieces: readonly Piece[]): (Token & Item)[] {
  const found = new Map<string, Token & Item & { count: number }>();
  for (const piece of pieces) {
    const { family, id, location } = piece;
    if (!location) continue;
    const key = `${location}/${family}/${family === 'terror' ? '' : id}`;
    found.set(key, { key, location, piece, count: (found.get(key)?.count ?? 0) + 1, ...PIECE_SIZE });
  }
  return [...found.values()];
}

/** The room that the heaps of spice take, if each is this wide. */
export const heapsOf = ({ table }: View, size: number): Box[] =>
  Object.keys(table.spice)
    .flatMap((location) => spiceSpot(location) ?? [])
    .map(({ x, y }) => ({ x, y, width: size, height: size }));

export function arrange(view: View, scale: number): Placed[] {
  const { forces, annexes } = view.table;
  const tokens: (Token & Item)[] = [
    ...forces.map((group) => ({
      key: `${group.location}/${group.faction}/${group.kind}`,
      location: group.location,
      group,
      ...FORCE_SIZE,
    })),
    ...piles(tokensOf(view)),
  ].sort((a, b) => b.width - a.width || a.key.localeCompare(b.key));

  const plaques = Object.entries(annexes).flatMap(([annex, location]): (Annex & Item)[] => {
    if (!location) return [];
    const inside = tokens.filter((token) => token.location === annex);
    const height = PLAQUE_TITLE + 6 + Math.ceil(inside.length / 2) * FORCE_SIZE.height;
    return [{ key: annex, annex, location, tokens: inside, tethered: true, width: 2 * FORCE_SIZE.width + 12, height }];
  });
  const items = [...tokens.filter((token) => token.location in LAYOUT.locations), ...plaques];
  return place(
    items.map((item) => ({ ...item, scale, width: item.width * scale, height: item.height * scale })),
    heapsOf(view, 34),
  );
}

/** Where things happen in a location: its anchor, or its plaque. Undefined off the map. */
export function spotOf(location: string, placed: readonly Placed[]): Point | undefined {
  return LAYOUT.locations[location]?.anchor ?? placed.find((item) => item.key === location);
}

const BURST = Array.from({ length: 24 }, (_, i) => {
  const [radius, angle] = [i % 2 ? 15 : 19, (i * Math.PI) / 12];
  return `${(radius * Math.cos(angle)).toFixed(1)},${(radius * Math.sin(angle)).toFixed(1)}`;
}).join(' ');

export function SpicePiles({ spice }: { spice: View['table']['spice'] }): ReactElement {
  return (
    <g>
      {Object.entries(LAYOUT.locations).map(([location, shape]) => {
        const amount = spice[location];
        if (amount) {
          return (
            <g key={location} transform={translate(shape.spice ?? shape.anchor)} data-location={location}>
              <g key={amount} className="spice-pile arrive">
                <polygon points={BURST} />
                <text className="count">{amount}</text>
              </g>
            </g>
          );
        }
        return (
          shape.spice && (
            <g key={location} transform={translate(shape.spice)} className="blow-site">
              <GlyphMark name="spice" size={15} stroke="#a5541a" />
            </g>
          )
        );
      })}
    </g>
  );
}

function TokenMark({ token, view }: { token: Token; view: View }): ReactElement {
  if ('piece' in token) {
    return (
      <>
        <PieceMark family={token.piece.family} id={token.piece.id} />
        {token.count > 1 && (
          <g className="pile" transform="translate(12 10)">
            <circle r="8" />
            <text>{token.count}</text>
          </g>
        )}
      </>
    );
  }
  const { faction, kind, count } = token.group;
  return (
    <g key={count} className="arrive">
      <ForceMark faction={faction} kind={kind} count={kind === 'no-field' ? `${hiddenNoField(view) ?? ''}?` : count} />
    </g>
  );
}

interface Props {
  view: View;
  placed: readonly Placed[];
  /** The class that lights a location up, if any. */
  glow(location: string): string;
}

export function Pieces({ view, placed, glow }: Props): ReactElement {
  return (
    <g>
      {placed.map((item) => {
        const anchor = 'annex' in item && LAYOUT.locations[item.location]?.anchor;
        return (
          anchor && (
            <path
              key={item.key}
              className="tether"
              d={`M${item.x} ${item.y}L${anchor.x} ${anchor.y}m-3 0a3 3 0 1 0 0-.1`}
            />
          )
        );
      })}
      {placed.map((item) => {
        if (!('annex' in item)) {
          return (
            <g key={item.key} transform={`${translate(item)} scale(${item.scale})`} data-location={item.location}>
              <TokenMark token={item} view={view} />
            </g>
          );
        }
        const { annex, tokens, scale } = item;
        const [width, height] = [item.width / scale, item.height / scale];
        return (
          <g
            key={annex}
            transform={`${translate({ x: item.x, y: item.y - item.height / 2 })} scale(${scale})`}
            data-location={annex}
            className={`plaque ${territoryInfo(annex).terrain} ${glow(annex)}`}
          >
            <rect x={-width / 2} width={width} height={height} rx="9" />
            <text y="12">{PLAQUE_NAMES[annex] ?? nameOf('territory', annex)}</text>
            {tokens.map((token, index) => {
              const alone = index === tokens.length - 1 && index % 2 === 0;
              const x = alone ? 0 : ((index % 2) - 0.5) * FORCE_SIZE.width;
              return (
                <g
                  key={token.key}
                  transform={translate({ x, y: PLAQUE_TITLE + 2 + (Math.floor(index / 2) + 0.5) * FORCE_SIZE.height })}
                >
                  <TokenMark token={token} view={view} />
                </g>
              );
            })}
          </g>
        );
      })}
    </g>
  );
}
