/** The No-Field tokens: which is where, and what one does while hidden and when revealed (RICH-25 to RICH-37). */
import { z } from 'zod';
import {
  addFact,
  addForces,
  battleChosen,
  battleTokens,
  counted,
  countForces,
  declaredNow,
  defineModule,
  locationId,
  locationInfo,
  locationName,
  must,
  noFieldExposed,
  pick,
  pickTokens,
  pieces,
  plansRevealed,
  relocate,
  removeForces,
  reservesOf,
  settle,
  shape,
  sideLedBy,
  signal,
  territoryOf,
  withFaction,
  type ConfidenceAccess,
  type FactionId,
  type LocationId,
  type Play,
  type Side,
  type Table,
  type TableView,
} from '../authoring.js';
import { elementHidden } from './prescience.js';

export const noField = defineModule('no-field', withFaction('richese'));

export const NO_FIELD_VALUES = [0, 3, 5] as const;
export type NoField = (typeof NO_FIELD_VALUES)[number];
const token = z.literal(NO_FIELD_VALUES);

/** `faceUp` is the last used token once it is revealed. While one is `faceDown`, all know that it is not `ruledOut`. */
export const noFieldRecord = noField.slice(
  'no-field',
  shape({ faceUp: token.nullable(), faceDown: z.boolean(), ruledOut: z.array(token).max(2) }),
  () => ({ faceUp: null, faceDown: false, ruledOut: [] }),
);

/** The token picked for a coming shipment, Richese's own or its ally's. Its sampler is with that shipment. */
export const chosenNoField = noField.confidence('chosen-no-field', token, {});

/** The value of the face-down token. */
export const noFieldValue: ConfidenceAccess<NoField> = noField.confidence('no-field-value', token, {
  known({ world, random }) {
    if (!noFieldRecord.of(world.table).faceDown || noFieldValue.get(world) !== undefined) return;
    const lead = sideWithNoField(world.table)?.lead ?? 'richese';
    noFieldValue.set(world, pick(random, possibleNoFields(world)), ['richese', lead]);
  },
});

/** What the face-down token could be, for all this reader knows. Empty if there is none. */
function possibleNoFields(reader: TableView): NoField[] {
  const record = noFieldRecord.find(reader.table);
  const known = noFieldValue.get(reader);
  if (!record?.faceDown) return [];
  if (known !== undefined) return [known];
  return NO_FIELD_VALUES.filter((value) => !record.ruledOut.includes(value) && value !== chosenNoField.get(reader));
}

/** RICH-25, for a reader that knows the face-down token. */
export function usableNoFields(reader: TableView): NoField[] {
  const lastUsed = noFieldValue.get(reader) ?? noFieldRecord.of(reader.table).faceUp;
  return NO_FIELD_VALUES.filter((value) => value !== lastUsed);
}

export const noFieldLocation = (table: Table): LocationId | null =>
  table.forces.find(({ kind }) => kind === 'no-field')?.location ?? null;

/** The forces that a reveal would place now. It is 0 for a reader that does not know the value. */
export const forcesUnderNoField = (reader: TableView): number =>
  Math.min(noFieldValue.get(reader) ?? 0, countForces(reservesOf(reader.table, 'richese')));

/** The side of the present battle that the hidden token fights for. */
export function sideWithNoField(table: Table): Side | undefined {
  const location = table.battle && noFieldLocation(table);
  if (!location || territoryOf(location) !== table.battle?.territory) return undefined;
  return table.battle.sides.find(({ members }) => members.includes('richese'));
}

/** Makes this the last used token, face down. The one before must have been revealed, and the shipment places it. */
export function concealNoField(game: Play, value: NoField): void {
  const { faceUp } = noFieldRecord.of(game.table);
  noFieldRecord.set(game.table, { faceUp: null, faceDown: true, ruledOut: faceUp === null ? [] : [faceUp] });
  noFieldValue.set(game, value, ['richese']);
}

export const revealedNoField = noField.event<{ seat: FactionId; value: NoField; location: LocationId; forces: number }>(
  'no-field-revealed',
  'RICH-31',
  ({ value, location, forces }) =>
    `The No-Field token in ${locationName(location)} was the ${value}, and brought ${counted(forces, 'force')}.`,
);

/** Makes this the last used token, face up. */
export function showNoField(game: Play, value: NoField): void {
  noFieldRecord.set(game.table, { faceUp: value, faceDown: false, ruledOut: [] });
  noFieldValue.clear(game);
}

/** Changes only the forces, so that it also serves to suppose a reveal. */
export function replaceNoField(table: Table, location: LocationId, count: number): void {
  removeForces(table, { faction: 'richese', location, kind: 'no-field', count: 1 });
  for (const group of pickTokens(reservesOf(table, 'richese'), { regular: count, elite: 0 }))
    relocate(table, group, location);
}

export const noFieldReplaced = signal<{ location: LocationId; forces: number }>('no-field-replaced').inOrder(
  'RCARD-24',
);

/** RICH-31. Does nothing with no token on the board. The caller schedules `settle` once its whole effect is over. */
export function revealNoField(game: Play): void {
  const location = noFieldLocation(game.table);
  if (!location) return;
  const value = must(noFieldValue.get(game), 'the value of the No-Field token');
  const forces = forcesUnderNoField(game);
  replaceNoField(game.table, location, forces);
  showNoField(game, value);
  revealedNoField(game, { seat: 'richese', value, location, forces });
  noFieldReplaced(game, { location, forces });
}

noField.listen(noFieldExposed, 'RICH-33', revealNoField);

noField.adjust(battleTokens, 'RICH-34', (tokens, reader, { dials }) =>
  dials === 'richese' && sideWithNoField(reader.table)
    ? { ...tokens, regular: tokens.regular + forcesUnderNoField(reader) }
    : tokens,
);

noField.on(plansRevealed, 'RICH-34', (game) => {
  if (!sideWithNoField(game.table)) return;
  revealNoField(game);
  game.next(settle({}));
});

noField.adjust(elementHidden, 'RICH-36', (hidden, { table }, { target, element }) => {
  const side = element === 'dial' ? sideWithNoField(table) : undefined;
  return hidden || (side !== undefined && side === sideLedBy(table, target));
});

const shownToLead = noField.event<{ value: NoField }>(
  'no-field-shown',
  'ECAZ-40',
  ({ value }) => `The No-Field token in this battle is the ${value}.`,
);

noField.on(battleChosen, 'ECAZ-40', (game) => {
  const lead = sideWithNoField(game.table)?.lead;
  if (!lead || lead === 'richese') return;
  noFieldValue.tell(game, lead);
  shownToLead(game, { value: must(noFieldValue.get(game), 'the value of the No-Field token') }, [lead]);
});

addFact(noField, {
  id: 'no-field-at-least',
  askable: ({ table }, seat) =>
    noFieldLocation(table) !== null && (seat === 'richese' || seat === sideWithNoField(table)?.lead),
  blanks: { amount: () => ({ min: 1, max: Math.max(...NO_FIELD_VALUES) }) },
  words: ({ amount }, truth) => `knows the No-Field token to be ${truth ? 'at least' : 'less than'} ${amount}`,
  isTrue: (game, _, { amount }) => (noFieldValue.get(game) ?? 0) >= amount,
  // One token follows another only by ruling it out.
  basis: ({ table }) => JSON.stringify(noFieldRecord.of(table)),
  arrange({ world, view, random }) {
    const [guess] = noFieldValue.all(world);
    const possible = possibleNoFields(view);
    if (!guess || possible.length === 0) return;
    guess.value = pick(random, possible);
  },
});

/** With no location, the token is the last used one and lies face up. */
noField.staging('noField', shape({ value: token, location: locationId.optional() }), (game, placed) => {
  if (!placed) return;
  if (!placed.location) return showNoField(game, placed.value);
  concealNoField(game, placed.value);
  addForces(game.table, 'richese', placed.location, 'no-field', 1);
});

noField.invariant((game, report) => {
  const { table } = game;
  const { faceUp, faceDown, ruledOut } = noFieldRecord.of(table);
  const value = noFieldValue.get(game);
  const placed = table.forces.filter(({ kind }) => kind === 'no-field');
  const onItsWay = placed.length === 0 && declaredNow(table, 'payment')?.purpose === 'shipment';
  if (faceDown !== (value !== undefined) || (value !== undefined && (faceUp !== null || ruledOut.includes(value))))
    report('table.slices.no-field', 'disagrees with the value of the face-down token');
  if (countForces(placed) !== Number(faceDown) && !onItsWay)
    report('table.forces', 'disagrees with the record of No-Field tokens');
  if (placed.some(({ faction, location }) => faction !== 'richese' || !locationInfo(location).onArrakis))
    report('table.forces', "a No-Field token must be Richese's, and on Arrakis");
});

noField.contribute(pieces, ({ table }) => {
  const { faceUp } = noFieldRecord.of(table);
  if (faceUp === null) return [];
  return [{ family: 'marker', id: 'no-field', holder: 'richese', state: faceUp, note: `last used, ${faceUp}` }];
});
