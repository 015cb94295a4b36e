import { FACTIONS, type FactionId, type ForceKind } from '@arrakis/engine';
import type { ReactElement } from 'react';
import { FAMILIES, type FamilyId } from '../lore/pieces';
import { EmblemMark } from './Emblem';
import { GlyphMark, type GlyphName } from './Glyph';
import { LIVERY } from './palette';

export const FORCE_SIZE = { width: 50, height: 29 };

export function forceNoun(faction: FactionId, kind: ForceKind, count: number): string {
  const { elite, regularName = 'force' } = FACTIONS[faction];
  const noun = {
    regular: regularName,
    elite: elite?.name ?? 'elite force',
    advisor: 'advisor',
    'no-field': 'No-Field token',
  }[kind];
  return count === 1 || noun === 'Sardaukar' || noun === 'Fedaykin' ? noun : `${noun}s`;
}

interface ForceProps {
  faction: FactionId;
  kind: ForceKind;
  /** A number, or what is known of a No-Field's value. */
  count: number | string;
}

/** A stack of forces. Elite forces are square-cut and starred, advisors hollow, and a No-Field is dark. */
export function ForceMark({ faction, kind, count }: ForceProps): ReactElement {
  const livery = LIVERY[faction];
  const looks = {
    regular: { fill: livery.fill, ink: livery.ink, edge: '#fff6e0' },
    elite: { fill: livery.fill, ink: livery.ink, edge: '#ffe066' },
    advisor: { fill: '#f4f1ff', ink: livery.fill, edge: livery.fill },
    'no-field': { fill: '#16141f', ink: livery.text, edge: livery.text },
  };
  const { fill, ink, edge } = looks[kind];
  const corner = kind === 'elite' ? 3 : 12;
  return (
    <>
      <rect x="-24.5" y="-13.5" width="49" height="28.5" rx={corner + 2} fill="#1d1208" opacity=".85" />
      <rect
        x="-23"
        y="-12"
        width="46"
        height="24"
        rx={corner}
        fill={fill}
        stroke={edge}
        strokeWidth={kind === 'regular' ? 1 : 2}
        strokeDasharray={kind === 'advisor' || kind === 'no-field' ? '4 2.5' : undefined}
      />
      <EmblemMark faction={faction} x={-11.5} size={21} fill={ink} />
      <text x="9.5" className="count" fill={ink}>
        {count}
      </text>
      {kind === 'elite' && (
        <path className="elite-star" d="M21-20l2.2 4.8 5.2.6-3.9 3.5 1.1 5.2-4.6-2.6-4.6 2.6 1.1-5.2-3.9-3.5 5.2-.6z" />
      )}
    </>
  );
}

export function ForceToken(props: ForceProps): ReactElement {
  const { faction, kind, count } = props;
  const label = `${FACTIONS[faction].name}: ${kind === 'no-field' ? '' : count} ${forceNoun(faction, kind, Number(count))}`;
  return (
    <svg className="force-token" width="50" height="32" viewBox="-26 -20 56 36" role="img" aria-label={label}>
      <ForceMark {...props} />
    </svg>
  );
}

const FAMILY_FILL: Record<FamilyId, string> = {
  ambassador: '#6e2450',
  terror: '#0b4d57',
  discovery: '#4c3a16',
  tech: '#39462a',
  skill: '#4a3866',
  stronghold: '#8c3524',
  nexus: '#2c3a70',
  marker: '#3a3342',
};

const OWN_GLYPHS: Record<string, GlyphName> = {
  aftermath: 'blast',
  'shield-wall': 'blast',
  inflation: 'charity',
  sandtrout: 'worm',
  'worm-count': 'worm',
  ornithopters: 'wings',
  storm: 'storm',
  prediction: 'eye',
  bribes: 'spice',
  'spice-production': 'harvest',
  'axlotl-tanks': 'tanks',
  heighliners: 'ship',
  ornithopter: 'wings',
  assassination: 'blade',
  atomics: 'blast',
  extortion: 'charity',
  robbery: 'spice',
  sabotage: 'cards',
  'sneak-attack': 'forces',
};

/** Any other token, on a hexagon of radius 15. An Ambassador shows its faction. */
export function PieceMark({ family, id }: { family: FamilyId; id: string | null }): ReactElement {
  return (
    <>
      <path d="M0-15l13 7.5v15L0 15l-13-7.5v-15z" fill={FAMILY_FILL[family]} stroke="#f2d9a4" strokeWidth="1.5" />
      {family === 'ambassador' && id ? (
        <EmblemMark faction={id as FactionId} size={21} fill="#ffe3f3" />
      ) : (
        <GlyphMark name={OWN_GLYPHS[id ?? ''] ?? FAMILIES[family].glyph} size={17} stroke="#fff3dc" />
      )}
    </>
  );
}

export function PieceToken({
  family,
  id,
  size = 26,
}: {
  family: FamilyId;
  id: string | null;
  size?: number;
}): ReactElement {
  return (
    <svg className="emblem" width={size} height={size} viewBox="-16 -16 32 32" aria-hidden="true">
      <PieceMark family={family} id={id} />
    </svg>
  );
}
