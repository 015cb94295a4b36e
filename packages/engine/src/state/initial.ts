import { CIRCLES } from '../data/board.js';
import { FORCES_PER_FACTION, type FactionId } from '../data/factions.js';
import { must } from '../data/ids.js';
import { LEADERS, leadersInPlay, type LeaderId } from '../data/leaders.js';
import { eliteCount, homeOf } from '../data/worlds.js';
import type { Config } from './config.js';
import { addForces } from './forces.js';
import { emptyHidden } from './hidden.js';
import { emptySecrets } from './secrets.js';
import { SAVE_FORMAT, type GameState } from './state.js';
import type { FactionStatus, LeaderStatus, Table } from './table.js';

function newFaction(circle: number): FactionStatus {
  return {
    circle,
    ally: null,
    alliedOn: 0,
    tanks: { regular: 0, elite: 0 },
    bribes: 0,
    handSize: 0,
    traitorCount: 0,
    shownTraitors: [],
    cardsLost: 0,
    traitorsLost: 0,
    knownCards: [],
    spiceAtLeast: 0,
    spiceAtMost: 0,
    cycle: 0,
    revived: { forces: 0, free: 0, elite: 0, leaders: 0 },
    specialKaramaUsed: false,
  };
}

/** ECAZ-24: Duke Vidal starts with nobody. */
function newLeader(id: LeaderId): LeaderStatus {
  const holder = id === 'duke-prad-vidal' ? null : LEADERS[id].faction;
  return { holder, capturedFrom: null, ghola: false, dead: false, deaths: 0, usedIn: null };
}

function newTable(config: Config): Table {
  const { factions, rules } = config;
  return {
    config,
    turn: 0,
    phase: 'setup',
    storm: null,
    stormDistance: null,
    dialers: factions.slice(0, 2),
    shieldWall: true,
    order: [...factions],
    rounds: [],
    factions: Object.fromEntries(factions.map((seat, index) => [seat, newFaction(must(CIRCLES[index], 'a circle'))])),
    forces: [],
    spice: {},
    annexes: {},
    leaders: Object.fromEntries(leadersInPlay(config).map((id) => [id, newLeader(id)])),
    veiled: [],
    piles: { treachery: 0, discard: 0, row: 0, traitors: 0, spice: 0 },
    discarded: [],
    removedCards: [],
    removedTraitors: [],
    spiceDiscards: Array.from({ length: rules === 'advanced' ? 2 : 1 }, () => ({ cards: [], lastTerritory: null })),
    spiceAside: [],
    spiceRemoved: [],
    blow: null,
    lastOpener: null,
    auction: null,
    shipmentTurn: null,
    battle: null,
    declared: [],
    suspended: [],
    effects: [],
    commitments: 0,
    slices: {},
    result: null,
  };
}

function fillReserves(table: Table, faction: FactionId): void {
  const elite = eliteCount(table.config, faction);
  addForces(table, faction, homeOf(table.config, faction, 'regular'), 'regular', FORCES_PER_FACTION - elite);
  addForces(table, faction, homeOf(table.config, faction, 'elite'), 'elite', elite);
}

/** The box just opened: nobody seated, nothing dealt, every force in reserves. */
export function initialState(config: Config, seed: string): GameState {
  const table = newTable(config);
  for (const faction of config.factions) fillReserves(table, faction);
  const secrets = Object.fromEntries(config.factions.map((seat) => [seat, emptySecrets()]));
  return { format: SAVE_FORMAT, table, secrets, hidden: emptyHidden(seed) };
}
