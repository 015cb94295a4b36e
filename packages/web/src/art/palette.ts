import type { CSSProperties } from 'react';
import type { FactionId } from '@arrakis/engine';

export interface Livery {
  /** The colour of the faction's pieces. */
  fill: string;
  /** Readable on `fill`. */
  ink: string;
  /** Readable on the dark page. */
  text: string;
}

const PALE = '#fffaf0';
const DARK = '#1d1408';

export const LIVERY: Record<FactionId, Livery> = {
  atreides: { fill: '#237a3f', ink: PALE, text: '#7bd694' },
  'bene-gesserit': { fill: '#3553b8', ink: PALE, text: '#a3b6ff' },
  emperor: { fill: '#c42b2b', ink: PALE, text: '#ff958c' },
  fremen: { fill: '#f2cb3d', ink: DARK, text: '#f2d566' },
  guild: { fill: '#f08426', ink: DARK, text: '#ffae6b' },
  harkonnen: { fill: '#23222a', ink: PALE, text: '#c4c2d1' },
  ixians: { fill: '#aebd72', ink: DARK, text: '#c9d791' },
  tleilaxu: { fill: '#7a3fb5', ink: PALE, text: '#d0a6fa' },
  choam: { fill: '#741733', ink: '#ffdf94', text: '#f2a0b4' },
  richese: { fill: '#d9dfe8', ink: DARK, text: '#e2e8f2' },
  ecaz: { fill: '#ee8fc4', ink: DARK, text: '#f7a8d4' },
  moritani: { fill: '#0d7482', ink: PALE, text: '#69d6e3' },
};

/** Sets the custom properties that the style sheets read for anything a faction owns. */
export function liveryStyle(faction: FactionId): CSSProperties {
  const { fill, ink, text } = LIVERY[faction];
  return { '--fill': fill, '--ink': ink, '--tint': text } as CSSProperties;
}
