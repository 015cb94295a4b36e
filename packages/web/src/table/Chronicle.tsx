import { FACTION_IDS, FACTIONS, isEvent, type GameEvent } from '@arrakis/engine';
import {
  memo,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  type UIEvent,
} from 'react';
import { Glyph } from '../art/Glyph';
import { LIVERY } from '../art/palette';
import { RuleLink } from '../help/HelpProvider';
import { sentenceOf } from './recorded';

const PAGE = 150;
const NEAR_THE_END = 60;
const BY_NAME = new Map(FACTION_IDS.map((id) => [FACTIONS[id].name, id]));
const NAMES = new RegExp(`\\b(${[...BY_NAME.keys()].join('|')})\\b`);

/** Sets each faction's name in its colour. */
export function tinted(sentence: string): ReactNode[] {
  return sentence.split(NAMES).map((part, index) => {
    const faction = BY_NAME.get(part);
    return faction ? (
      <b key={index} style={{ color: LIVERY[faction].text }}>
        {part}
      </b>
    ) : (
      part
    );
  });
}

interface EntryProps {
  event: GameEvent;
  index: number;
  onBattle?(index: number): void;
}

const Entry = memo(function Entry({ event, index, onBattle }: EntryProps): ReactElement {
  const secret = event.audience !== 'all';
  return (
    <li className={`entry ${secret ? 'secret' : ''}`} data-event={event.type}>
      <p>
        {secret && (
          <span title="Private">
            <Glyph name="lock" size={13} />
            <span className="unseen">Private:</span>{' '}
          </span>
        )}
        {tinted(sentenceOf(event))}{' '}
        {onBattle && isEvent(event, 'battle-resolved') && (
          <button className="link" tabIndex={-1} onClick={() => onBattle(index)}>
            See how
          </button>
        )}
      </p>
      <RuleLink rule={event.rule} tabIndex={-1} />
    </li>
  );
});

const isHeading = (event: GameEvent | undefined): boolean =>
  isEvent(event, 'phase-began') || isEvent(event, 'turn-began');

/** A declaration is worth a line only if something came between it and the landing. */
const wentStraightThrough = (events: readonly GameEvent[], index: number): boolean =>
  isEvent(
    events.slice(index + 1, index + 4).find((event) => !isEvent(event, 'paid') && !isEvent(event, 'ally-paid')),
    'forces-arrived',
  );

/** The chronicle is one Tab stop, however many links it holds. The left arrow starts at the latest. */
function stepAmongLinks({ key, currentTarget, target }: KeyboardEvent<HTMLElement>): void {
  if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
  const links = [...currentTarget.querySelectorAll('button')];
  const at = target instanceof HTMLButtonElement ? links.indexOf(target) : links.length;
  links[at + (key === 'ArrowLeft' ? -1 : 1)]?.focus();
}

export function Chronicle({
  events,
  onBattle,
}: {
  events: readonly GameEvent[];
  onBattle?(index: number): void;
}): ReactElement {
  const [shown, setShown] = useState(PAGE);
  const [sought, setSought] = useState('');
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastTop = useRef(0);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const follow = (): void => {
      if (following.current) element.scrollTop = element.scrollHeight;
      // Old entries drop off the top, so the end may lie higher than before. That is not the player scrolling up.
      lastTop.current = element.scrollTop;
    };
    follow();
    // The decision panel above grows and shrinks.
    const observer = new ResizeObserver(follow);
    observer.observe(element);
    return () => observer.disconnect();
  }, [events, sought]);

  // Only scrolling up stops the following: the box also scrolls when it is resized.
  const noteScroll = ({ currentTarget: box }: UIEvent<HTMLElement>): void => {
    if (box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_THE_END) following.current = true;
    else if (box.scrollTop < lastTop.current) following.current = false;
    lastTop.current = box.scrollTop;
  };

  const words = sought.trim().toLowerCase();
  const wanted = (event: GameEvent, index: number): boolean => {
    if (words) return isEvent(event, 'turn-began') || sentenceOf(event).toLowerCase().includes(words);
    if (isEvent(event, 'shipment-declared')) return !wentStraightThrough(events, index);
    return !isEvent(event, 'phase-began') || !isHeading(events[index + 1]);
  };
  const entries = [...events.entries()].filter(([index, event]) => wanted(event, index));

  return (
    <div className="chronicle">
      <div
        ref={scroller}
        className="chronicle-scroll"
        role="region"
        aria-label="Events, oldest first"
        aria-description="The left and right arrow keys go from link to link"
        tabIndex={0}
        onScroll={noteScroll}
        onKeyDown={stepAmongLinks}
      >
        {entries.length > shown && (
          <button className="button quiet" onClick={() => setShown(shown + 4 * PAGE)}>
            Show earlier events
          </button>
        )}
        <ol>
          {entries.slice(-shown).map(([index, event]) => (
            <Entry key={index} event={event} index={index} onBattle={onBattle} />
          ))}
        </ol>
      </div>
      <input
        type="search"
        aria-label="Search the chronicle"
        placeholder="Search the chronicle"
        value={sought}
        onChange={(event) => setSought(event.target.value)}
      />
    </div>
  );
}
