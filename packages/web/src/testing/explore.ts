import {
  BOARD,
  componentsOf,
  FACTION_IDS,
  Game,
  HOUSE_RULE_IDS,
  LEADERS,
  legalModules,
  locationInfo,
  pick,
  randomAction,
  randomStream,
  scenario,
  shuffle,
  type Action,
  type FactionId,
  type GameConfig,
  type Random,
  type ScenarioDescription,
  type SeatView,
} from '@arrakis/engine';
import { actionsOf } from '@arrakis/engine/host';
import { NEXUS_SITUATIONS } from './nexusSituations';
import { SITUATIONS, type Situation } from './situations';

const PLACES = new Set([...BOARD.territories, ...BOARD.unprinted].flatMap(({ locations }) => locations));

const leadersOfFaction = (faction: FactionId) =>
  Object.entries(LEADERS).flatMap(([id, leader]) =>
    leader.faction === faction && leader.kind === 'ordinary' ? [id] : [],
  );

const SILENT = { events: false };

/** `decision type` for an answer, and the bare type for an optional action. */
export const keyOf = (decision: string | null, type: string) => (decision ? `${decision} ${type}` : type);

/** Every action that the engine has, in any game. */
export function everyAction() {
  const all = (['basic', 'advanced'] as const).flatMap((rules) =>
    actionsOf({ rules, factions: FACTION_IDS, modules: legalModules(rules), houseRules: HOUSE_RULE_IDS }),
  );
  return new Set(all.map(({ decision, type }) => keyOf(decision, type)));
}

/** A table in mid-game with full hands, purses and Tanks, so that rare powers come up soon. */
function crowdedTable(config: GameConfig, seed: string, random: Random): ScenarioDescription {
  const factions = [...config.factions];
  const cards = shuffle(random, [...componentsOf(config).treacheryDeck]);
  const traitors = shuffle(random, [...componentsOf(config).traitorDeck]);
  const strongholds = shuffle(random, [...BOARD.strongholds]);
  const deserts = shuffle(
    random,
    BOARD.locations.filter(({ terrain }) => terrain === 'sand').map(({ id }) => id),
  );
  const each = <T>(make: (faction: FactionId, index: number) => T) =>
    Object.fromEntries(factions.map((faction, index) => [faction, make(faction, index)]));
  return {
    rules: config.rules,
    factions,
    modules: [...config.modules],
    seed,
    turns: 5,
    alliances: [0, 2].filter(() => random() < 0.6).map((index) => [factions[index]!, factions[index + 1]!]),
    spice: each(() => pick(random, [1, 12, 30, 30])),
    hands: each(() => cards.splice(0, 3)),
    traitors: each(() => traitors.splice(0, 1)),
    tanks: each(() => 3),
    forces: each((_, index) => ({ [strongholds[index % 5]!]: 2, [deserts[index % 2]!]: 2 })),
    leaders: Object.fromEntries(
      factions.flatMap((faction) =>
        leadersOfFaction(faction)
          .slice(0, pick(random, [0, 1, 1, 5]))
          .map((id) => [id, 'dead']),
      ),
    ),
  };
}

/** The `index`th of an endless, seeded run of varied games. */
function exploratoryGame(index: number) {
  const seed = `explore-${index}`;
  const random = randomStream(seed);
  const rules = index % 7 === 6 ? 'basic' : 'advanced';
  const config: GameConfig = {
    rules,
    factions: shuffle(random, [...FACTION_IDS]).slice(0, 6),
    modules: legalModules(rules),
    turns: 4,
  };
  const game =
    index % 4 === 0
      ? Game.create(config, seed, SILENT)
      : new Game(scenario(crowdedTable(config, seed, random)), SILENT);
  return { game, random };
}

/** Whether an action leads somewhere that things happen: a stronghold, spice, or other forces. */
function isEventful({ table }: SeatView, { to }: Action) {
  if (typeof to !== 'string' || !PLACES.has(to)) return true;
  return (
    locationInfo(to).terrain === 'stronghold' ||
    to in table.spice ||
    table.forces.some(({ location }) => location === to)
  );
}

/** Plays one random action: seldom a pass, now and then an optional one, and by preference an eventful one. */
function playAtRandom(game: Game, view: SeatView, random: Random, restlessness: number) {
  const { actions, optional, decision } = view.prompt!;
  const answers = actions.filter((type) => !optional.includes(type));
  const bold = answers.filter((type) => type !== 'pass');
  const keen = bold.length > 0 && decision !== 'bidding/bid' && random() < 0.5;
  const type = pick(random, optional.length > 0 && random() < restlessness ? optional : keen ? bold : answers);
  let action = randomAction(view, random, type)!;
  for (let tries = 0; tries < 12 && !isEventful(view, action); tries++) action = randomAction(view, random, type)!;
  const outcome = game.apply(view.seat, action);
  if (!outcome.ok) throw new Error(outcome.error.message);
}

function* playOut(game: Game, random: Random, restlessness: number, isWanted: () => boolean) {
  while (!game.result && isWanted()) {
    const view = game.view(game.asked[0]!);
    yield { game, prompt: view.prompt! };
    playAtRandom(game, view, random, restlessness);
  }
}

function stage({ leadsTo: _, opening = [], ...description }: Situation, seed: string) {
  const game = new Game(scenario({ rules: 'advanced', turns: 2, seed, ...description }), SILENT);
  for (const [seat, action] of opening) {
    // Windows may come first.
    while (!game.apply(seat, action).ok) {
      const passed = game.apply(game.asked[0]!, { type: 'pass' });
      if (!passed.ok) throw new Error(`${JSON.stringify(action)} never became legal: ${passed.error.message}`);
    }
  }
  return game;
}

const isOfMulligan = (key: string) => key.startsWith('harkonnen-mulligan/');

/** No scenario stands in the middle of setup. */
const setupWithMulligan = (round: number) =>
  Game.create(
    { rules: 'basic', factions: ['harkonnen', 'guild'], modules: [], houseRules: ['harkonnen-mulligan'], turns: 1 },
    `mulligan-${round}`,
    SILENT,
  );

const MOST_ROUNDS = 400;
const TRIES_A_ROUND = 2;

/** Yields a game at decision after decision, until the caller has emptied `wanted` or there is no hope of that. */
export function* explore(wanted: ReadonlySet<string>) {
  for (let round = 0; round < MOST_ROUNDS && wanted.size > 0; round++) {
    for (const situation of [...SITUATIONS, ...NEXUS_SITUATIONS]) {
      const sought = [...wanted].filter((key) => situation.leadsTo.test(key));
      const isWanted = () => sought.some((key) => wanted.has(key));
      for (let tries = 0; tries < TRIES_A_ROUND && isWanted(); tries++) {
        const seed = `situation-${round}-${tries}`;
        yield* playOut(stage(situation, seed), randomStream(seed), 0.15, isWanted);
      }
    }
    yield* playOut(setupWithMulligan(round), randomStream(`${round}`), 0, () => [...wanted].some(isOfMulligan));
    const { game, random } = exploratoryGame(round);
    yield* playOut(game, random, 0.05, () => wanted.size > 0);
  }
}
