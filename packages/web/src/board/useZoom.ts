import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent } from 'd3-zoom';
import { useEffect, useMemo, useRef, type RefObject } from 'react';

export interface Zoom {
  frame: RefObject<SVGSVGElement | null>;
  content: RefObject<SVGGElement | null>;
  by(factor: number): void;
  reset(): void;
}

/** From this zoom on, every name on the map can be read on a phone. */
const CLOSE = 2;

/** Wheel, pinch and drag. The transform goes straight to the DOM, so that panning renders nothing. */
export function useZoom(): Zoom {
  const frame = useRef<SVGSVGElement>(null);
  const content = useRef<SVGGElement>(null);
  const behaviour = useMemo(() => {
    const whole: [[number, number], [number, number]] = [
      [0, 0],
      [1000, 1000],
    ];
    return zoom<SVGSVGElement, unknown>()
      .extent(whole)
      .translateExtent(whole)
      .scaleExtent([1, 5])
      .clickDistance(6)
      .filter(function (event: MouseEvent | TouchEvent) {
        // One finger on the whole map scrolls the page.
        if ('touches' in event) return event.touches.length > 1 || zoomTransform(this).k > 1;
        return event.button === 0;
      })
      .on('zoom', ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => {
        content.current?.setAttribute('transform', transform.toString());
        frame.current?.toggleAttribute('data-zoomed', transform.k > 1);
        frame.current?.toggleAttribute('data-close', transform.k >= CLOSE);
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
    by: (factor) => frame.current && behaviour.scaleBy(select(frame.current), factor),
    reset: () => frame.current && behaviour.transform(select(frame.current), zoomIdentity),
  };
}
