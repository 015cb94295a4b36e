import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent } from 'd3-zoom';
import { useEffect, useMemo, useRef, useState, type RefObject } from 'react';
import { MAP_SIZE, WHOLE_MAP, type Frame } from './framing';

export interface Zoom {
  frame: RefObject<SVGSVGElement | null>;
  content: RefObject<SVGGElement | null>;
  /** What was in sight when the last gesture ended. */
  shown: Frame;
  by(factor: number): void;
  /** Turns the map for the player, who can still scroll the page with a finger on it. */
  show(frame: Frame): void;
}

/** From this zoom on, the name on a plaque can be read on a phone. */
const CLOSE = 2.5;

type Zoomed = D3ZoomEvent<SVGSVGElement, unknown>;

/** Wheel, pinch and drag. The transform goes straight to the DOM, so that panning renders nothing. */
export function useZoom(): Zoom {
  const frame = useRef<SVGSVGElement>(null);
  const content = useRef<SVGGElement>(null);
  const [shown, setShown] = useState(WHOLE_MAP);
  const behaviour = useMemo(() => {
    const whole: [[number, number], [number, number]] = [
      [0, 0],
      [MAP_SIZE, MAP_SIZE],
    ];
    return zoom<SVGSVGElement, unknown>()
      .extent(whole)
      .translateExtent(whole)
      .scaleExtent([1, 5])
      .clickDistance(6)
      .filter(function (event: MouseEvent | TouchEvent) {
        // One finger scrolls the page, until the player has zoomed in by hand.
        if ('touches' in event) return event.touches.length > 1 || this.hasAttribute('data-zoomed');
        return event.button === 0;
      })
      .on('zoom', ({ transform }: Zoomed) => {
        content.current?.setAttribute('transform', transform.toString());
        frame.current?.toggleAttribute('data-zoomed', transform.k > 1);
        frame.current?.toggleAttribute('data-close', transform.k >= CLOSE);
        frame.current?.style.setProperty('--zoom', String(transform.k));
      })
      .on('end', function () {
        const { x, y, k } = zoomTransform(this);
        const now = { x: -x / k, y: -y / k, zoom: k };
        setShown((before) => (before.x === now.x && before.y === now.y && before.zoom === k ? before : now));
      });
  }, []);

  useEffect(() => {
    if (!frame.current) return;
    const selection = select(frame.current).call(behaviour).on('dblclick.zoom', null);
    return () => void selection.on('.zoom', null);
  }, [behaviour]);

  return {
    frame,
    content,
    shown,
    by: (factor) => frame.current && behaviour.scaleBy(select(frame.current), factor),
    show({ x, y, zoom: scale }) {
      if (!frame.current) return;
      behaviour.transform(select(frame.current), zoomIdentity.scale(scale).translate(-x, -y));
      frame.current.removeAttribute('data-zoomed');
    },
  };
}
