import type { FactionId, SeatView } from '@arrakis/engine';

/** Remembers an answer about each faction for the life of a view, under one key that needs no string to be built. */
export function perFaction<T>(
  key: string,
  find: (view: SeatView, seat: FactionId) => T,
): (view: SeatView, seat: FactionId) => T {
  const empty = (): Map<FactionId, T> => new Map();
  return (view, seat) => {
    const known = view.memo(key, empty);
    let found = known.get(seat);
    if (found === undefined) known.set(seat, (found = find(view, seat)));
    return found;
  };
}

/** The same answers, each worked out once. */
export function remembering<Key, Answer>(find: (key: Key) => Answer): (key: Key) => Answer {
  const answers = new Map<Key, Answer>();
  return (key) => answers.get(key) ?? (answers.set(key, find(key)).get(key) as Answer);
}
