import {
  attach,
  recordOf,
  statusOf,
  type FactionId,
  type LeaderId,
  type ReadonlyView,
  type SeatView,
} from '@arrakis/engine';
import { Hasher, pathOn } from './features/hashed.js';
import { DETAILS, FORCES_AT, HAND, HOUSE_RULE, SPICE_AT, STORM_AT, WORM_COUNT } from './features/observation.js';
import { writeSituation } from './features/situation.js';
import { writeRivals, writeTraits } from './features/traits.js';
import { raceOf } from './race.js';
import { FeatureLists, Sparse, type Features } from './sparse.js';

/** How many seats after the view's own a faction comes, in storm order. */
function placeOf({ table: { order }, seat }: SeatView, faction: FactionId): number {
  return (order.indexOf(faction) - order.indexOf(seat) + order.length) % order.length;
}

function writeBoard(out: Sparse, details: Hasher, view: SeatView): void {
  const { forces, spice, storm } = view.table;
  for (const { faction, location, kind, count } of forces) {
    const [printed, place] = [FORCES_AT[location], placeOf(view, faction)];
    if (printed !== undefined) out.add(printed + place, count / 10);
    if (printed === undefined || kind !== 'regular') details.writeCount(pathOn(pathOn(place, location), kind), count);
  }
  for (const location in spice) {
    const printed = SPICE_AT[location];
    if (printed !== undefined) out.add(printed, (spice[location] ?? 0) / 10);
    else details.write(pathOn(pathOn(0, 'spice'), location), spice[location]);
  }
  if (storm !== null) out.step(STORM_AT, storm);
}

const WRITTEN_APART = ['forces', 'spice', 'storm', 'factions', 'leaders'];

function writeHouseRules(out: Sparse, view: SeatView): void {
  for (const id of view.table.config.houseRules ?? []) out.add(HOUSE_RULE[id]);
  const worms = recordOf(view, 'worm-count');
  if (worms !== undefined) out.step(WORM_COUNT, worms);
}

/** All else that the view holds. */
function writeDetails(details: Hasher, view: SeatView): void {
  const { table, secrets, shared, awaiting, prompt } = view;
  const write = (name: string, value: unknown): void => details.write(pathOn(0, name), value);
  details.writeFields(pathOn(0, 'table'), table, WRITTEN_APART);
  for (const seat of table.order) details.writeCounts(placeOf(view, seat), statusOf(table, seat));
  for (const id in table.leaders) {
    const status = table.leaders[id as LeaderId];
    if (!status) continue;
    details.write(pathOn(0, id), status.holder);
    details.writeCounts(pathOn(1, id), status, 'holder');
  }
  details.writeFields(pathOn(0, 'secrets'), secrets, ['hand']);
  for (const { name, key, value, audience } of shared.confidences) write(name, { [key]: { value, audience } });
  write('shared', { allyFunds: shared.allyFunds, shown: shared.shown, opened: shared.opened });
  write('awaiting', awaiting);
  write('decision', prompt?.decision);
  write('asked', prompt?.args);
}

const written = new Sparse();

/** Adds the seat's observation to `lists`. */
export function writeObservation(view: SeatView, lists: FeatureLists): void {
  const details = new Hasher(written, DETAILS);
  written.length = written.shift = 0;
  writeSituation(written, view.table);
  for (const seat of view.table.order) {
    written.shift = placeOf(view, seat);
    writeTraits(written, () => view, raceOf(view), seat);
  }
  written.shift = 0;
  writeRivals(written, raceOf(view), view.seat);
  writeBoard(written, details, view);
  for (const card of view.secrets.hand) written.add(HAND[card]);
  writeHouseRules(written, view);
  writeDetails(details, view);
  lists.add(written);
}

const observed = new FeatureLists();

/**
 * All that a seat knows, as sparse numbers. Other factions are placed by how far after the seat they come in storm
 * order. `featureNames` has the name of each index.
 */
export function observe(seen: ReadonlyView): Features {
  observed.keepOnly(0);
  writeObservation(attach(seen), observed);
  return observed.at(0);
}
