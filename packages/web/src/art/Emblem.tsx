import type { ReactElement } from 'react';
import type { FactionId } from '@arrakis/engine';
import { LIVERY } from './palette';

/** One even-odd path each, on a 64 by 64 square, with outlines that differ even at the size of a force token. */
const EMBLEMS: Record<FactionId, string> = {
  // A hawk with raised wings.
  atreides: 'M32 14l5 5-2 7 22-11-3 10-11 6 9 0-4 7-10 2 3 12-9-4-9 4 3-12-10-2-4-7 9 0-11-6-3-10 22 11-2-7z',
  // An eye that stands upright.
  'bene-gesserit':
    'M32 6Q60 32 32 58Q4 32 32 6zM32 15Q14 32 32 49Q50 32 32 15zM32 26a6 6 0 1 0 .01 0zM13 18Q0 32 13 46Q8 32 13 18zM51 18Q64 32 51 46Q56 32 51 18z',
  // A crown.
  emperor: 'M10 19l12 11 10-19 10 19 12-11-5 24H15zM15 46h34v6H15zM32 28l-4 6 4 6 4-6z',
  // A drop of water with dunes in it.
  fremen:
    'M32 6C40 19 49 27 49 39a17 17 0 0 1-34 0C15 27 24 19 32 6zM20 37v4q6-5 12 0t12 0v-4q-6 5-12 0t-12 0zM24 45v4q4-3 8 0t8 0v-4q-4 3-8 0t-8 0z',
  // A star through a ring: folded space.
  guild:
    'M32 4l5 23 23 5-23 5-5 23-5-23-23-5 23-5zM39 11a22 22 0 0 1 14 14l-6-1a17 17 0 0 0-7-7zM53 39a22 22 0 0 1-14 14l1-6a17 17 0 0 0 7-7zM25 53a22 22 0 0 1-14-14l6 1a17 17 0 0 0 7 7zM11 25a22 22 0 0 1 14-14l-1 6a17 17 0 0 0-7 7z',
  // A horned head.
  harkonnen:
    'M17 9Q14 21 25 22h14Q50 21 47 9Q61 24 45 31l-4 14-9 11-9-11-4-14Q3 24 17 9zM23 30l2 6 5 1zM41 30l-7 7 5-1z',
  // A gear.
  ixians:
    'M27 8h10l1 7 5 3 7-3 5 9-5 5v6l5 5-5 9-7-3-5 3-1 7H27l-1-7-5-3-7 3-5-9 5-5v-6l-5-5 5-9 7 3 5-3zM32 22l-9 5v10l9 5 9-5V27zM32 28a4 4 0 1 1-.01 0z',
  // A mask of two halves.
  tleilaxu:
    'M13 13Q32 6 51 13Q54 44 32 57Q10 44 13 13zM32 14v38Q49 41 47 16Q40 14 32 14zM17 25q5 8 11 3-5-6-11-3zM45 25q-6-3-10 3 5 5 10-3z',
  // Scales.
  choam:
    'M32 7l4 5-2 4h17v4h-2l8 17q-9 10-18 0l7-17H34v28l9 3v4H21v-4l9-3V20H18l7 17q-9 10-18 0l8-17h-2v-4h17l-2-4zM16.5 25l-5 11h10zM47.5 25l-5 11h10z',
  // A cut gem.
  richese: 'M20 13h8l-6 12H9zM36 13h8l11 12H42zM32 13l6 12H26zM9 29h13l6 22zM26 29h12l-6 26zM42 29h13L36 51z',
  // A spray of three leaves.
  ecaz: 'M32 6q14 15 0 32-14-17 0-32zM8 25q19 0 22 20Q10 45 8 25zM56 25q-2 20-22 20 3-20 22-20zM30 46h4v11h-4z',
  // A dagger in a crescent.
  moritani:
    'M32 5l4 4-2 3v6h8v4h-6v16l-4 11-4-11V22h-6v-4h8v-6l-2-3zM16 17a23 23 0 1 0 32 0q9 16-2 29-6 7-14 7t-14-7Q7 33 16 17z',
};

interface MarkProps {
  faction: FactionId;
  x?: number;
  y?: number;
  size: number;
  fill?: string;
  opacity?: number;
}

/** The bare emblem inside an SVG, centred on a point. */
export function EmblemMark({ faction, x = 0, y = 0, size, fill, opacity }: MarkProps): ReactElement {
  return (
    <path
      d={EMBLEMS[faction]}
      transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / 64})`}
      fill={fill ?? LIVERY[faction].ink}
      fillRule="evenodd"
      opacity={opacity}
    />
  );
}

/** The emblem on its coloured roundel. It is decoration: put the faction's name beside it. */
export function Emblem({ faction, size = 24 }: { faction: FactionId; size?: number }): ReactElement {
  return (
    <svg className="emblem" width={size} height={size} viewBox="-32 -32 64 64" aria-hidden="true">
      <circle r="30.5" fill={LIVERY[faction].fill} stroke={LIVERY[faction].text} strokeWidth="2.5" />
      <EmblemMark faction={faction} size={50} />
    </svg>
  );
}
