import { BOARD, FACTION_IDS, MODULE_IDS, PHASES, type FactionId, type SeatView } from '@arrakis/engine';
import { Digest } from '../game/digest.js';
import type { Pick } from './form.js';
import { ALL_LOCATION_IDS, ALL_TERRITORY_IDS, CARD_IDS, LEADER_IDS } from './ids.js';
import { tokenOf, TOKENS } from './tokens.js';

/** What the learner is looking at: its view, the pick now open, and the tokens already picked for this action. */
export interface Sight {
  view: SeatView;
  pick: Pick | null;
  picked: readonly number[];
}

type Add = (at: number, amount?: number) => void;

interface Section {
  name: string;
  size: number;
  write(sight: Sight, add: Add): void;
}

/** Forces and spice are divided by this, which brings most values between 0 and 1. */
const SCALE = 20;
const HASH_SIZE = 64;

/** Counts how often each of a fixed list of ids occurs. */
function bag(name: string, ids: readonly unknown[], found: (sight: Sight) => readonly unknown[]): Section {
  const places = new Map(ids.map((id, at) => [id, at]));
  return { name, size: ids.length, write: (sight, add) => found(sight).forEach((id) => add(places.get(id) ?? -1)) };
}

/** Marks two places for a name out of a list that grows with the rules. */
function hashed(name: string, found: (sight: Sight) => string | null | undefined): Section {
  const write: Section['write'] = (sight, add) => {
    const text = found(sight);
    if (!text) return;
    const digest = new Digest();
    digest.add(text);
    for (const half of [0, 8]) add(parseInt(digest.toString().slice(half, half + 8), 16) % HASH_SIZE);
  };
  return { name, size: HASH_SIZE, write };
}

function numbers(name: string, read: ((view: SeatView) => number | undefined)[]): Section {
  return { name, size: read.length, write: ({ view }, add) => read.forEach((value, at) => add(at, value(view) ?? 0)) };
}

type Status = NonNullable<SeatView['table']['factions'][FactionId]>;

function byFaction(name: string, read: (status: Status, view: SeatView, faction: FactionId) => number): Section {
  return numbers(
    name,
    FACTION_IDS.map((faction) => (view) => {
      const status = view.table.factions[faction];
      return status && read(status, view, faction);
    }),
  );
}

function forces(name: string, kinds: readonly string[]): Section {
  const write: Section['write'] = ({ view }, add) => {
    for (const { faction, location, kind, count } of view.table.forces) {
      if (kinds.includes(kind))
        add(FACTION_IDS.indexOf(faction) * ALL_LOCATION_IDS.length + ALL_LOCATION_IDS.indexOf(location), count / SCALE);
    }
  };
  return { name, size: FACTION_IDS.length * ALL_LOCATION_IDS.length, write };
}

function anyFactionsForces(name: string, kind: string): Section {
  const write: Section['write'] = ({ view }, add) => {
    for (const group of view.table.forces)
      if (group.kind === kind) add(ALL_LOCATION_IDS.indexOf(group.location), group.count / SCALE);
  };
  return { name, size: ALL_LOCATION_IDS.length, write };
}

const TOKEN_NUMBERS = [...TOKENS.keys()];

const SECTIONS: Section[] = [
  bag('rules', ['basic', 'advanced'], ({ view }) => [view.table.config.rules]),
  bag('modules', MODULE_IDS, ({ view }) => view.table.config.modules),
  numbers('turn, turn limit', [({ table }) => table.turn / 10, ({ table }) => table.config.turns / 10]),
  bag('phase', ['setup', ...PHASES], ({ view }) => [view.table.phase]),
  bag(
    'storm',
    Array.from({ length: BOARD.sectors }, (_, at) => at + 1),
    ({ view }) => [view.table.storm],
  ),
  bag('me', FACTION_IDS, ({ view }) => [view.seat]),
  bag('my ally', FACTION_IDS, ({ view }) => [view.table.factions[view.seat]?.ally]),
  byFaction('seated', () => 1),
  byFaction('allied', ({ ally }) => Number(ally !== null)),
  byFaction('storm order', (_, { table }, faction) => (table.order.indexOf(faction) + 1) / 6),
  byFaction('hand size', ({ handSize }) => handSize / 4),
  byFaction('tanks', ({ tanks }) => (tanks.regular + tanks.elite) / SCALE),
  byFaction('spice at least', ({ spiceAtLeast }) => spiceAtLeast / SCALE),
  byFaction('spice at most', ({ spiceAtMost }) => spiceAtMost / SCALE),
  forces('forces by faction and location', ['regular', 'elite']),
  anyFactionsForces('elite forces', 'elite'),
  anyFactionsForces('advisors', 'advisor'),
  anyFactionsForces('No-Fields', 'no-field'),
  numbers(
    'spice by location',
    ALL_LOCATION_IDS.map(
      (location) =>
        ({ table }) =>
          (table.spice[location] ?? 0) / SCALE,
    ),
  ),
  bag('living leaders', LEADER_IDS, ({ view }) => LEADER_IDS.filter((id) => view.table.leaders[id]?.dead === false)),
  bag('leaders I hold', LEADER_IDS, ({ view }) =>
    LEADER_IDS.filter((id) => view.table.leaders[id]?.holder === view.seat),
  ),
  numbers('my spice, ally funds', [({ secrets }) => secrets.spice / SCALE, ({ shared }) => shared.allyFunds / SCALE]),
  bag('my hand', CARD_IDS, ({ view }) => view.secrets.hand),
  bag('my traitors', LEADER_IDS, ({ view }) => view.secrets.traitors),
  bag('discarded cards', CARD_IDS, ({ view }) => view.table.discarded),
  bag('card on sale', CARD_IDS, ({ view }) => [view.table.auction?.shown ?? view.secrets.peeks.lot]),
  byFaction('top bid', (_, { table }, faction) =>
    table.auction?.top?.seat === faction ? table.auction.top.amount / SCALE : 0,
  ),
  bag('battle territory', ALL_TERRITORY_IDS, ({ view }) => [view.table.battle?.territory]),
  bag('battle sides', FACTION_IDS, ({ view }) => view.table.battle?.sides.map(({ lead }) => lead) ?? []),
  hashed('decision', ({ view }) => view.prompt?.decision),
  hashed('field', ({ pick }) => pick?.field),
  hashed('item', ({ pick }) => pick?.item),
  bag('item token', TOKEN_NUMBERS, ({ pick }) => (pick?.item ? [tokenOf(pick.item)] : [])),
  bag('picked so far', TOKEN_NUMBERS, ({ picked }) => picked),
];

/** Where each part of an observation lies. */
export const LAYOUT = SECTIONS.map(({ name, size }, at) => ({
  name,
  offset: SECTIONS.slice(0, at).reduce((sum, section) => sum + section.size, 0),
  size,
}));

export const OBSERVATION_SIZE = SECTIONS.reduce((sum, { size }) => sum + size, 0);

/** Encodes what the seat sees, and nothing else, in the same length at any table. */
export function observe(sight: Sight): Float32Array {
  const observation = new Float32Array(OBSERVATION_SIZE);
  let offset = 0;
  for (const { size, write } of SECTIONS) {
    write(sight, (at, amount = 1) => {
      if (at >= 0) observation[offset + at] = (observation[offset + at] ?? 0) + amount;
    });
    offset += size;
  }
  return observation;
}
