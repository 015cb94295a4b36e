import { describeEvent, type GameEvent, type View } from '@arrakis/engine';
import type { Play } from '@arrakis/table/protocol';
import { useState, type ReactElement } from 'react';
import { Glyph } from '../art/Glyph';
import { RuleLink } from '../help/HelpProvider';
import { useNews } from './useNews';

const MOST_SHOWN = 4;

/** Private events that the table already shows in a better way. */
const EVIDENT = [
  'peeked',
  'traitors-dealt',
  'traitor-kept',
  'prescience-answered',
  'deal-offered',
  'face-dancers-drawn',
];

/** Correct play looks like a fault when it is unexplained: a hand that changes, or a card won for no spice. */
export function deservesNotice({ type, audience, data }: GameEvent, seat: View['seat']): boolean {
  if (audience !== 'all') return !EVIDENT.includes(type);
  return (
    type === 'lot-paid-by-karama' ||
    (['cards-discarded', 'card-received'].includes(type) && 'seat' in data && data.seat === seat)
  );
}

/** Notices stay until the player has had them in front of a decision, and has made it. */
export function Notices({
  events,
  epoch,
  play,
}: {
  events: readonly GameEvent[];
  epoch: number;
  play: Play;
}): ReactElement | null {
  const [notices, setNotices] = useState<{ event: GameEvent; shownAt: number | null }[]>([]);
  const asked = play.view.prompt?.required ? play.promptId : null;
  useNews(
    events,
    epoch,
    (news) => {
      const fresh = news
        .filter((event) => deservesNotice(event, play.view.seat))
        .map((event) => ({ event, shownAt: null }));
      setNotices((old) =>
        [...old, ...fresh]
          .map(({ event, shownAt }) => ({ event, shownAt: shownAt ?? asked }))
          .filter(({ shownAt }) => shownAt === null || shownAt === asked)
          .slice(-Math.max(MOST_SHOWN, fresh.length)),
      );
    },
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
