import { nameOf, type TerritoryId } from '@arrakis/engine';
import { isSlow, type Play, type Room } from '@arrakis/table/protocol';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Board } from '../board/Board';
import { OfferedSeats } from '../company/SeatOffers';
import { DecisionPanel } from '../decide/DecisionPanel';
import { useRulesInPlay } from '../help/HelpProvider';
import { Inspectors } from '../inspect/Inspectors';
import { Loading } from '../screens/Page';
import { OrdersPanel } from '../slow/OrdersPanel';
import { PauseNotice } from '../slow/Pause';
import { Recap } from '../slow/Recap';
import { usePreferences } from '../sources/preferences';
import type { Table } from '../sources/table';
import { useRoomState } from '../sources/useTable';
import { useFocusKept } from '../ui/focus';
import { BattleReveal, battleIn } from './BattleReveal';
import { ConnectionBanner } from './ConnectionBanner';
import { Dock } from './Dock';
import { Ending } from './Ending';
import { HouseRules } from './HouseRules';
import { InForce } from './InForce';
import { Notices } from './Notices';
import { sentenceOf } from './recorded';
import { Records } from './Records';
import { RoomNews } from './RoomNews';
import { Seats } from './Seats';
import { Shield } from './Shield';
import { SkipLinks } from './SkipLinks';
import { Stage } from './Stage';
import { TopBar } from './TopBar';
import { Tray } from './Tray';
import { useUnread } from './unread';
import { useAttention } from './useAttention';
import { useNews } from './useNews';
import { Worlds } from './Worlds';

/** What an exercise adds to the table. */
interface Coaching {
  coach: ReactNode;
  /** Stands over the decision on a phone, where the coach has scrolled away. */
  reminder: ReactNode;
  /** Once there is one, it stands in for the decision and the ending. */
  verdict: ReactNode;
  marks?: readonly TerritoryId[];
}

interface Props {
  table: Table;
  /** Stands in for the decision panel, in a replay. */
  controls?: ReactNode;
  coaching?: Coaching;
}

export function TableScreen(props: Props): ReactElement {
  const { room, play } = useRoomState(props.table);
  return room && play ? <Laid {...props} room={room} play={play} /> : <Loading />;
}

/** A screen reader is told this many of the events that arrive together. */
const MOST_ANNOUNCED = 6;

function Laid({ table, controls, coaching, room, play }: Props & { room: Room; play: Play }): ReactElement {
  const state = useRoomState(table);
  const { events, epoch, connection } = state;
  const unread = useUnread(state);
  const { allReveals } = usePreferences();
  const { view } = play;
  const { turn, phase, result } = view.table;
  const seat = view.seat === 'spectator' ? null : view.seat;
  const botPlaying = room.seats.some((each) => each.faction === seat && each.botPlaying);
  const asked = view.prompt?.required && !botPlaying && !room.pause?.since ? view.prompt.title : null;
  const goesOn = !result && !coaching?.verdict;
  const isPlaying = table.kind === 'room' && seat !== null && !result;
  const [announcement, setAnnouncement] = useState('');
  const [revealed, setRevealed] = useState<number | null>(null);

  useFocusKept();
  useRulesInPlay(view.table.config);
  useAttention(asked, result ? 'Game over' : phase === 'setup' ? 'Setup' : `Turn ${turn}: ${nameOf('phase', phase)}`);
  useNews(
    events,
    epoch,
    (news, from) => {
      setAnnouncement(news.slice(-MOST_ANNOUNCED).map(sentenceOf).join(' '));
      const index = news.findLastIndex((event) => {
        const battle = battleIn(event);
        const mine = !controls && !botPlaying && battle?.sides.some(({ members }) => seat && members.includes(seat));
        return battle && (allReveals || mine);
      });
      if (index >= 0) setRevealed(from + index);
    },
    () => setRevealed(null),
  );

  return (
    <Inspectors view={view} room={room}>
      <div className="table" data-phase={phase} data-turn={turn}>
        <ConnectionBanner connection={connection} />
        <SkipLinks seated={seat !== null} />
        <TopBar table={table} view={view} />
        <main>
          <div className="rail">
            {coaching?.coach}
            <Seats view={view} room={room} awaited={play.waitingFor.map(({ faction }) => faction)} />
            <Worlds view={view} />
          </div>
          <div className="map">
            <Board view={view} events={events} marks={coaching?.marks} />
            <Tray view={view} />
          </div>
          {seat && <Shield view={view} seat={seat} />}
          <div className="side">
            <div className="now" tabIndex={-1}>
              {controls}
              {table.kind === 'room' && <RoomNews table={table} />}
              <OfferedSeats table={table} />
              <PauseNotice table={table} />
              {isPlaying && isSlow(room.settings) && (
                <Recap table={table} play={play} events={events} onBattle={setRevealed} />
              )}
              {coaching && (coaching.verdict || <div className="reminder">{coaching.reminder}</div>)}
              {result && !coaching && <Ending table={table} view={view} result={result} waits={revealed !== null} />}
              {goesOn && <Stage view={view} />}
              {!controls && goesOn && <DecisionPanel table={table} room={room} play={play} botPlaying={botPlaying} />}
              {!controls && <Notices events={events} epoch={epoch} play={play} />}
              {isPlaying && !botPlaying && <OrdersPanel table={table} room={room} play={play} />}
              {!result && <InForce view={view} events={events} />}
              <HouseRules view={view} />
            </div>
            <Records table={table} view={view} onBattle={setRevealed} />
          </div>
        </main>
        <Dock view={view} latest={events.at(-1)} asked={asked} unread={unread} />
        <p className="unseen" role="status" aria-label="Latest events">
          {announcement} {asked && `Your turn: ${asked}`}
        </p>
        {revealed !== null && <BattleReveal events={events} index={revealed} onClose={() => setRevealed(null)} />}
      </div>
    </Inspectors>
  );
}
