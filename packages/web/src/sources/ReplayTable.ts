import { EMPTY_ROOM_STATE, type Reply, type RoomState } from '@arrakis/table/protocol';
import { viewIn, type Eyes, type Recording } from '@arrakis/table/recording';
import { isFor, localRoom } from './localRoom';
import { refusal, Store, type Table } from './table';

export class ReplayTable extends Store<RoomState> implements Table {
  readonly kind = 'replay';
  /** An index into the recording's stops. */
  position = 0;
  eyes: Eyes = 'all';

  /** It opens on the game as it stood after `step` actions. */
  constructor(
    readonly recording: Recording,
    step = 0,
    eyes: Eyes = 'all',
  ) {
    super(EMPTY_ROOM_STATE);
    const position = recording.stops.findLastIndex(({ actions }) => actions <= step);
    this.seek(Math.max(0, position), eyes);
  }

  seek(position: number, eyes: Eyes = this.eyes): void {
    const { stops, events, replay } = this.recording;
    const stop = stops[position];
    const picture = stop && this.recording.pictureAt(stop.actions);
    if (!stop || !picture) return;
    // A jump is not news, so it starts a new epoch, as an undo does.
    const epoch = this.state.epoch + (position === this.position + 1 && eyes === this.eyes ? 0 : 1);
    this.position = position;
    this.eyes = eyes;

    const seen = { ...viewIn(picture, eyes), standings: picture.standings };
    const waitingFor = seen.awaiting.map((faction) => ({ faction, since: 0, idleAt: 0 }));
    this.set({
      ...EMPTY_ROOM_STATE,
      connection: 'open',
      room: localRoom({ table: seen.table, bots: replay.bots ?? {}, seat: null }),
      play: { view: seen, promptId: 0, waitingFor, canUndo: false, passesAt: null, seen: 0, keyMoment: null },
      epoch,
      events: events.slice(0, stop.events).filter((event) => eyes === 'all' || isFor(eyes, event)),
    });
  }

  async send(): Promise<Reply> {
    return refusal('replay', 'A replay cannot be changed.');
  }

  async replay(): Promise<string> {
    return JSON.stringify(this.recording.replay);
  }

  close(): void {
    // A replay holds nothing open.
  }
}
