import {
  componentsOf,
  LEADERS,
  locationInfo,
  territoryInfo,
  type CardId,
  type FactionId,
  type ScenarioDescription,
  type TraitorId,
} from '@arrakis/engine';
import { must } from '@arrakis/engine/host';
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
  if (side.leader === null) {
    const own = Object.entries(LEADERS).filter(
      ([, { faction, kind }]) => faction === side.faction && kind === 'ordinary',
    );
    return Object.fromEntries(own.map(([id]) => [id, 'dead']));
  }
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
    return [
      side.traitorCalledBy,
      disc && LEADERS[disc].faction,
      territory === 'hidden-mobile-stronghold' ? 'ixians' : null,
    ];
  });
  const factions = [...new Set([aggressor.faction, defender.faction, ...bystanders])].filter(
    (faction): faction is FactionId => faction !== null,
  );
  const location = must(
    territoryInfo(territory).locations.find((id) => locationInfo(id).sector !== STORM),
    'a location out of the storm',
  );
  const calls = [
    [aggressor, defender],
    [defender, aggressor],
  ] as const;
  const traitors = calls.flatMap(([{ traitorCalledBy }, betrayed]): [FactionId, TraitorId[]][] =>
    traitorCalledBy ? [[traitorCalledBy, [discOf(betrayed) ?? 'cheap-hero-traitor']]] : [],
  );
  const { treacheryDeck, cache } = componentsOf({ rules: mode, factions, modules: [] });
  const [played, printed] = [sides.flatMap(cardsOf), [...treacheryDeck, ...cache]];
  const copies = (cards: CardId[], card: CardId): number => cards.filter((each) => each === card).length;
  const needsIxianCards = played.some((card) => copies(played, card) > copies(printed, card));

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
