/** How a question gets from any view, live or plain, to the hooks of its game. */
import type { ReadonlyView } from '../api/functions.js';
import type { FactionId } from '../data/factions.js';
import type { SeatView, View } from '../kernel/context.js';
import { AttachedView, secretsIn } from '../kernel/views.js';
import { rulesFor } from '../ruleset.js';
import { emptySecrets } from '../state/secrets.js';
import { isSeated, type Table } from '../state/table.js';

function wired(view: View): SeatView {
  const secrets = view.secrets ?? emptySecrets();
  return new AttachedView(view.secrets ? view : { ...view, secrets }, rulesFor(view.table.config).wiring);
}

/** A spectator reads as someone with nothing behind the shield. Nothing is kept, since a plain copy may be edited. */
export const readerOf = (view: ReadonlyView): SeatView =>
  'wiring' in view ? (view as unknown as SeatView) : wired(view as View);

/** The seat that a question is about: the one named, or else the view's own. */
export function seatOf({ table, seat: own }: SeatView, seat: FactionId = own): FactionId {
  if (isSeated(table, seat)) return seat;
  throw new Error(
    (seat as string) === 'spectator' ? 'A spectator must name the seat to ask about' : `${seat} is not in this game`,
  );
}

/** The game from another seat, which is taken to hold nothing that this reader cannot see. */
export function fromSeat(reader: SeatView, seat: FactionId): SeatView {
  if (seat === reader.seat) return reader;
  const { table, shared, wiring } = reader;
  const secrets = secretsIn(reader, seat) ?? emptySecrets();
  return new AttachedView({ seat, table, secrets, shared, awaiting: [], prompt: null }, wiring);
}

/** The same seat at a table that is only supposed. */
export function atTable({ seat, secrets, shared, wiring }: SeatView, table: Table): SeatView {
  return new AttachedView({ seat, table, secrets, shared, awaiting: [], prompt: null }, wiring);
}
