import { describeEvent, type GameEvent } from '@arrakis/engine';
import type { Play } from '@arrakis/table/protocol';
import { useState, type ReactElement } from 'react';
import { Glyph } from '../art/Glyph';
import { RuleLink } from '../help/HelpProvider';
import { deservesNotice, outdates } from './noteworthy';
import { useNews } from './useNews';

/** The chronicle keeps the rest. */
const MOST_SHOWN = 5;

interface Notice {
  event: GameEvent;
  /** The first decision that the player was asked with this in sight. */
  shownAt: number | null;
}

interface Props {
  events: readonly GameEvent[];
  epoch: number;
  play: Play;
}

/** Notices stay until the player has had them in front of a decision, and has made it. */
export function Notices({ events, epoch, play }: Props): ReactElement | null {
  const [notices, setNotices] = useState<Notice[]>([]);
  const { seat, prompt } = play.view;
  const asked = prompt?.required ? play.promptId : null;
  if (notices.some(({ shownAt }) => shownAt !== asked)) {
    setNotices(
      notices.filter(({ shownAt }) => (shownAt ?? asked) === asked).map(({ event }) => ({ event, shownAt: asked })),
    );
  }
  const add = (old: Notice[], event: GameEvent): Notice[] => {
    const current = old.filter((notice) => !outdates(event, notice.event));
    return deservesNotice(event, seat) ? [...current, { event, shownAt: asked }].slice(-MOST_SHOWN) : current;
  };
  useNews(
    events,
    epoch,
    (news) => setNotices((old) => news.reduce(add, old)),
    () => setNotices([]),
  );

  if (notices.length === 0) return null;
  return (
    <section className="notice row notices" aria-label="Notices">
      <ul className="grow">
        {notices.map(({ event }, index) => (
          <li key={index}>
            {event.audience !== 'all' && <Glyph name="lock" size={13} />} {describeEvent(event)}{' '}
            <RuleLink rule={event.rule} />
          </li>
        ))}
      </ul>
      <button className="button quiet icon" aria-label="Dismiss the notices" onClick={() => setNotices([])}>
        <Glyph name="close" size={14} />
      </button>
    </section>
  );
}
