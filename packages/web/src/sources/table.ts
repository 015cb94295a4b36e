import type { Command, Problem, Reply, RoomState } from '@arrakis/table/protocol';

/**
 * Where a game comes from. Solo games, replays and exercises present themselves as rooms, so one screen serves all.
 */
export interface Table {
  readonly kind: 'room' | 'solo' | 'replay' | 'exercise';
  readonly state: RoomState;
  subscribe(listener: () => void): () => void;
  send(command: Command): Promise<Reply>;
  /** The game as the text of a replay file. A room gives it only once the game is over. */
  replay(): Promise<string>;
  close(): void;
}

export const refusal = (code: string, message: string): { ok: false; error: Problem } => ({
  ok: false,
  error: { code, message },
});

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Holds a table's state and tells its subscribers of each change. */
export class Store<State> {
  private readonly listeners = new Set<() => void>();

  constructor(public state: State) {}

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  set(state: State): void {
    this.state = state;
    for (const listener of this.listeners) listener();
  }
}
