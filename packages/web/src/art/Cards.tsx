import { LEADERS, nameOf, SPICE_CARDS, type FactionId, type LeaderId, type TraitorId } from '@arrakis/engine';
import type { ReactElement, ReactNode } from 'react';
import { cardLore } from '../lore/cards';
import { EmblemMark } from './Emblem';
import { Glyph, type GlyphName } from './Glyph';
import { LIVERY } from './palette';

interface FrameProps {
  suit: string;
  name: string;
  caption: string;
  art: ReactNode;
  /** Only a large card has room for its text. */
  text?: string;
}

/** Where a word that is wider than a small card may break. Browsers have no dictionary for these. */
const LONG_WORDS = /Reinforce(?=ments)|Truth(?=trance)|Orni(?=thopter)|Null(?=entropy)/;

function Frame({ suit, name, caption, art, text }: FrameProps): ReactElement {
  return (
    <span className={`card suit-${suit} ${text ? 'large' : ''}`}>
      <span className="card-art">{art}</span>
      <span className="card-name">{name.replace(LONG_WORDS, '$&\u00ad')}</span>
      <span className="card-caption">{caption}</span>
      {text && <span className="card-text">{text}</span>}
    </span>
  );
}

const drawing = (glyph: GlyphName, large?: boolean): ReactElement => (
  <Glyph name={glyph} size={large ? 84 : 32} weight={large ? 0.9 : 1.4} />
);

export function TreacheryCard({ id, large }: { id: string; large?: boolean }): ReactElement {
  const { suit, caption, glyph, text } = cardLore(id);
  return (
    <Frame
      suit={suit}
      name={nameOf('card', id)}
      caption={caption}
      art={drawing(glyph, large)}
      text={large ? text : undefined}
    />
  );
}

export function SpiceCard({ id }: { id: string }): ReactElement {
  const { name = id, blow } = SPICE_CARDS[id] ?? {};
  return (
    <Frame
      suit="spice"
      name={name}
      caption={blow ? `${blow.amount} spice` : 'Spice card'}
      art={drawing(blow ? 'harvest' : 'worm')}
    />
  );
}

export function CardBack({ label = 'A face-down card' }: { label?: string }): ReactElement {
  return (
    <span className="card back" role="img" aria-label={label}>
      <Glyph name="eye" size={36} weight={1.1} />
    </span>
  );
}

export function TraitorCard({ id, caption = 'Traitor' }: { id: TraitorId; caption?: string }): ReactElement {
  const art = id === 'cheap-hero-traitor' ? drawing('traitor') : <LeaderDisc id={id} size={40} />;
  return <Frame suit="traitor" name={nameOf('leader', id)} caption={caption} art={art} />;
}

const TITLES = /^(Dr\. Wellington|Lady|Mother|Princess|Captain|Count|Duke Prad|Duke|Master|Viscount|Premier|Beast) /;

/** What players call a leader when there is room for one word. */
export const shortName = (id: LeaderId): string => LEADERS[id].name.replace(TITLES, '').split(' ')[0] ?? '';

/** A leader's disc: its faction's emblem above its strength. */
export function LeaderDisc({ id, size = 44, dead }: { id: LeaderId; size?: number; dead?: boolean }): ReactElement {
  const { faction, strength } = LEADERS[id];
  return <Disc faction={faction} size={size} dead={dead} face={id === 'zoal' ? 'X' : String(strength)} />;
}

function Disc({
  faction,
  face,
  size,
  dead,
}: {
  faction: FactionId;
  face: string;
  size: number;
  dead?: boolean;
}): ReactElement {
  const { fill, ink } = LIVERY[faction];
  return (
    <svg className={`disc ${dead ? 'dead' : ''}`} width={size} height={size} viewBox="-32 -32 64 64" aria-hidden="true">
      <circle r="30.5" fill={fill} stroke="#d9b877" strokeWidth="3" />
      <circle r="26" fill="none" stroke={ink} strokeOpacity=".4" strokeDasharray="1 3" />
      <EmblemMark faction={faction} y={-12} size={24} />
      <text y="11" fill={ink}>
        {face}
      </text>
      {dead && <path d="M-22 22L22-22" stroke="#120f17" strokeWidth="5" />}
    </svg>
  );
}
