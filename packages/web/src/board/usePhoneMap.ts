import type { TerritoryId, View } from '@arrakis/engine';
import { useEffect, useEffectEvent, useMemo, useSyncExternalStore } from 'react';
import { territoryOf } from '../table/facts';
import { frameAround, subjectOf, WHOLE_MAP } from './framing';
import { letter, type Name } from './lettering';
import type { MapChoice } from './mapChoice';
import { arrange, heapsOf, type Placed } from './Pieces';
import type { Zoom } from './useZoom';

const PHONE = '(max-width: 760px)';
/** What the page's padding takes from the map's width. */
const PADDING = 12;

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

const phoneWidth = (): number | null => (matchMedia(PHONE).matches ? innerWidth - PADDING : null);

/** Tokens are drawn larger while the map is small. */
const tokenScale = (zoom: number): number => (zoom < 1.5 ? 1.4 : zoom < 2 ? 1.2 : 1.06);

interface Laid {
  placed: Placed[];
  /** Null on a wide screen, which has room for every name as it is printed. */
  names: Name[] | null;
}

/** Lays out the tokens. On a phone it also turns the map to each new decision, and letters what is in sight. */
export function usePhoneMap(view: View, zoom: Zoom, choice: MapChoice | null, marks?: readonly TerritoryId[]): Laid {
  const pixels = useSyncExternalStore(onResize, phoneWidth);
  const subject = useMemo(() => (pixels ? subjectOf(view, choice, marks) : []), [pixels, view, choice, marks]);
  const wanted = pixels ? frameAround(subject, view.table.annexes) : WHOLE_MAP;
  const turn = useEffectEvent(() => zoom.show(wanted));
  // Only a new subject moves the map, so the player's own zoom lasts until then.
  useEffect(() => turn(), [wanted.x, wanted.y, wanted.zoom]);

  const frame = zoom.shown;
  const scale = tokenScale(pixels ? frame.zoom : Infinity);
  const placed = useMemo(() => arrange(view, scale), [view, scale]);
  const names = useMemo(() => {
    if (!pixels) return null;
    // The storm's path has more places than there is room for, so those that a lesson speaks of come first.
    const first = marks?.length ? marks : subject.map(territoryOf);
    return letter({ frame, pixels, obstacles: [...placed, ...heapsOf(view, 48)], subject: first });
  }, [frame, pixels, placed, view, subject, marks]);
  return { placed, names };
}
