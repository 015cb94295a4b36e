import { Game, scenario } from '@arrakis/engine';
import type { Command, Member, Reply, RoomState } from '@arrakis/table/protocol';
import { act } from '@testing-library/react';
import { ME } from '../sources/localRoom';
import { Store, type Table } from '../sources/table';
import { TestTable } from './tables';

export const FEYD: Member = { id: 'feyd', name: 'Feyd', seat: 'harkonnen', ready: false, online: true };

/** A room of two people, as the Atreides see it. It notes their commands, and answers each with `reply`. */
export class TestRoom extends Store<RoomState> implements Table {
  readonly kind = 'room';
  readonly sent: Command[] = [];
  reply: Reply = { ok: true };

  constructor() {
    const game = new Game(scenario({ factions: ['atreides', 'harkonnen'], phase: 'movement' }));
    const { state } = new TestTable(game, 'atreides');
    const room = state.room!;
    const seats = room.seats.map((seat) => ({ ...seat, member: seat.faction === FEYD.seat ? FEYD.id : ME }));
    super({ ...state, room: { ...room, seats, members: [...room.members, FEYD] } });
  }

  change(change: Partial<RoomState>) {
    act(() => this.set({ ...this.state, ...change }));
  }

  async send(command: Command) {
    this.sent.push(command);
    return this.reply;
  }

  async replay(): Promise<string> {
    throw new Error('A test room keeps no replay');
  }

  close() {}
}
