import type { FactionId, ScenarioDescription } from '@arrakis/engine';
import {
  cardsInPlay,
  distinct,
  LEADERS,
  locationInfo,
  locationsOf,
  MOBILE_STRONGHOLD,
  must,
  ORDINARY_LEADERS,
  without,
  type CardId,
  type TraitorId,
} from '@arrakis/engine/internal';
import type { BattleRecord, RecordedSide } from './record.js';

export const STARTING_SPICE = 30;

/** With the storm here, the first faction seated is the aggressor. */
const STORM = 1;

function cardsOf({ leader, weapon, defense }: RecordedSide): CardId[] {
  return [leader === 'cheap-hero' ? leader : null, weapon, defense].filter((card) => card !== null);
}

const discOf = ({ leader }: RecordedSide): Exclude<RecordedSide['leader'], 'cheap-hero'> =>
  leader === 'cheap-hero' ? null : leader;

/** A side with no leader has none alive, and one with another faction's has captured or regrown it. */
function leadersOf(side: RecordedSide): NonNullable<ScenarioDescription['leaders']> {
  const disc = discOf(side);
  if (side.leader === null) return Object.fromEntries(ORDINARY_LEADERS[side.faction].map((id) => [id, 'dead']));
  if (!disc || LEADERS[disc].faction === side.faction) return {};
  return {
    [disc]:
      side.faction === 'harkonnen'
        ? { holder: side.faction, capturedFrom: LEADERS[disc].faction }
        : { holder: side.faction, ghola: true },
  };
}

/** The position just before a recorded battle. */
export function stageBattle({ mode, territory, aggressor, defender }: BattleRecord): ScenarioDescription {
  const sides = [aggressor, defender];
  const bystanders = sides.flatMap((side) => {
    const disc = discOf(side);
    return [side.traitorCalledBy, disc && LEADERS[disc].faction, territory === MOBILE_STRONGHOLD ? 'ixians' : null];
  });
  const factions = distinct(
    [aggressor.faction, defender.faction, ...bystanders].filter((faction): faction is FactionId => faction !== null),
  );
  const location = must(
    locationsOf(territory).find((id) => locationInfo(id).sector !== STORM),
    'a location out of the storm',
  );
  const calls = [
    [aggressor, defender],
    [defender, aggressor],
  ] as const;
  const traitors = calls.flatMap(([{ traitorCalledBy }, betrayed]): [FactionId, TraitorId[]][] =>
    traitorCalledBy ? [[traitorCalledBy, [discOf(betrayed) ?? 'cheap-hero-traitor']]] : [],
  );
  const needsIxianCards =
    without(sides.flatMap(cardsOf), cardsInPlay({ rules: mode, factions, modules: [] })).length > 0;

  return {
    rules: mode,
    factions,
    modules: needsIxianCards ? ['cheap-hero-traitor', 'ixian-cards'] : ['cheap-hero-traitor'],
    phase: 'battle',
    storm: STORM,
    alliances: sides.flatMap(({ faction, traitorCalledBy: caller }): [FactionId, FactionId][] =>
      caller && caller !== faction ? [[faction, caller]] : [],
    ),
    forces: Object.fromEntries(sides.map(({ faction, forces }) => [faction, { [location]: forces }])),
    spice: Object.fromEntries(factions.map((faction) => [faction, STARTING_SPICE])),
    // The Truthtrance is never played: it makes the game stop to ask before any spice is collected.
    hands: { [aggressor.faction]: [...cardsOf(aggressor), 'truthtrance'], [defender.faction]: cardsOf(defender) },
    traitors: Object.fromEntries(traitors),
    leaders: { ...leadersOf(aggressor), ...leadersOf(defender) },
    pieces: sides.some(({ kwisatzHaderach }) => kwisatzHaderach) ? { battleLosses: 7 } : {},
  };
}
