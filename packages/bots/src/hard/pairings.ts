/** The win chances at a table whose alliances are other than they are. */
import { statusOf, suppose, type FactionId, type SeatView } from '@arrakis/engine';
import { remembered, type Facts, type Thinker } from '../knowledge/memory.js';
import { ranked } from '../knowledge/numbers.js';
import { surveyOf } from '../knowledge/survey.js';
import { winChances, type WinChances } from '../learning/value.js';
import { dowryOf, wouldAlly } from '../medium/nexus.js';

type Allies = Map<FactionId, FactionId | null>;

function part(allies: Allies, seat: FactionId): void {
  const ally = allies.get(seat);
  if (ally) allies.set(ally, null);
  allies.set(seat, null);
}

function join(allies: Allies, one: FactionId, other: FactionId): void {
  part(allies, one);
  part(allies, other);
  allies.set(one, other).set(other, one);
}

/** The rest of a Nexus, as it usually goes: the best of the other factions that have no ally pair off. */
function pairOff(view: SeatView, allies: Allies): void {
  const survey = surveyOf(view);
  const singles = survey.players.filter(({ seat }) => seat !== view.seat && !allies.get(seat));
  const waiting = ranked(singles, (player) => dowryOf(survey, player));
  for (let one = waiting.shift(); one && waiting[0]; one = waiting.shift()) {
    const other = waiting[0];
    if (!one.ally && !wouldAlly(survey, one, other)) continue;
    join(allies, one.seat, other.seat);
    waiting.shift();
  }
}

function alliancesWith(view: SeatView, partner: FactionId | null): [FactionId, FactionId][] {
  const { seat, table } = view;
  const allies: Allies = new Map(table.order.map((each) => [each, statusOf(table, each).ally]));
  if (partner) join(allies, seat, partner);
  else part(allies, seat);
  if (table.phase === 'blow') pairOff(view, allies);
  const alliances: [FactionId, FactionId][] = [];
  for (const [one, other] of allies) if (other && one < other) alliances.push([one, other]);
  return alliances;
}

/** All that the seat knows, but for what changes at every step of a Nexus: the alliances, and whose go it is. */
function besideAlliances({ table, secrets, shared }: SeatView): Facts {
  if (table.phase !== 'blow') return null;
  const statuses = table.order.map((each) => ({ ...statusOf(table, each), ally: null, alliedOn: null }));
  return [JSON.stringify([{ ...table, factions: statuses, rounds: null }, secrets, shared])];
}

/** A seat is asked many times in one Nexus, mostly about the same few sets of alliances. */
const pictured = remembered('pictured-alliances', besideAlliances, () => new Map<string, WinChances>());

function imagine(thinker: Thinker, partner: FactionId | null): WinChances {
  const alliances = alliancesWith(thinker.view, partner);
  const [known, key] = [pictured(thinker), alliances.join()];
  const chances = known.get(key) ?? winChances(suppose(thinker.view, { alliances }));
  known.set(key, chances);
  return chances;
}

/** As the seat sees them, once it has this ally, or none. */
export const chancesWith = (thinker: Thinker, partner: FactionId | null): WinChances =>
  thinker.view.memo(`chances-with-${partner}`, () => imagine(thinker, partner));
