import {
  createGame,
  FACTION_IDS,
  Game,
  legalModules,
  randomAction,
  randomStream,
  scenario,
  view,
  type Action,
  type FactionId,
  type GameConfig,
  type GameState,
  type ScenarioDescription,
  type View,
} from '@arrakis/engine';

const BASE_FACTIONS = FACTION_IDS.slice(0, 6);

export const BASE_TABLE: GameConfig = { rules: 'advanced', factions: [...BASE_FACTIONS], modules: [] };

/** Tables that between them seat every faction, each with every module. */
export const FULL_TABLES: GameConfig[] = [0, 1].map((half) => ({
  rules: 'advanced',
  factions: FACTION_IDS.filter((_, index) => index % 2 === half),
  modules: legalModules('advanced'),
}));

export const plain = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** A random answer to a view's decision or, given a type, a random action of that type. */
export function someAction(seen: View, random: () => number = randomStream('any'), type?: string): Action {
  const action = randomAction(seen, random, type);
  if (!action) throw new Error(`${seen.seat} has no ${type ?? 'answer'}`);
  return plain(action);
}

export const viewOf = (game: Game, seat: FactionId | 'spectator'): View => view(game.state, seat);

/** Plays seeded random games, new ones or from a scenario, until `pick` finds what it wants in a position. */
export function findPosition<T>(
  pick: (game: Game, random: () => number) => T | false | null | undefined,
  from?: Partial<ScenarioDescription>,
): { state: GameState; found: T } {
  for (let seed = 0; seed < 50; seed++) {
    const table = { rules: BASE_TABLE.rules, factions: [...BASE_FACTIONS], seed: `position-${seed}` };
    const game = new Game(from ? scenario({ ...table, ...from }) : createGame(BASE_TABLE, table.seed), {
      events: false,
    });
    const random = randomStream(`position-${seed}`);
    for (let [seat] = game.asked; seat; [seat] = game.asked) {
      const found = pick(game, random);
      if (found) return { state: plain(game.state), found };
      game.apply(seat, randomAction(game.view(seat), random));
    }
  }
  throw new Error('No such position came up');
}

/** The seat that is being asked this decision, if one is. */
export const askedTo = (game: Game, decision: string): FactionId | undefined =>
  game.asked.find((seat) => game.view(seat).prompt?.decision === decision);

export function after(game: Game, seat: FactionId, action: Action): Game {
  const next = game.clone();
  const outcome = next.apply(seat, action);
  if (!outcome.ok) throw new Error(outcome.error.message);
  return next;
}

export const PASS: Action = { type: 'pass' };

/** An open decision with an answer that leads into a window for one other seat, whose pass ends the secrecy. */
export function beforeWindow(): { state: GameState; found: { actor: FactionId; action: Action; holder: FactionId } } {
  return findPosition(
    (game, random) => {
      const actor = game.asked[0]!;
      if (game.view(actor).prompt?.kind !== 'open') return null;
      const action = plain(randomAction(game.view(actor), random)!);
      const next = after(game, actor, action);
      const holder = next.asked[0]!;
      if (holder === actor || next.view(holder).prompt?.kind !== 'window') return null;
      return !after(next, holder, PASS).askingInPrivate && { actor, action, holder };
    },
    { phase: 'movement', hands: { harkonnen: ['karama'] }, forces: { atreides: { arrakeen: 5 } } },
  );
}
