/** Random points of random games, for the property tests. */
import fc from 'fast-check';
import { Game } from '../api/game.js';
import { randomAction } from '../api/playing.js';
import { BASE_FACTIONS, FACTION_IDS, type FactionId } from '../data/factions.js';
import { HOUSE_RULE_IDS } from '../data/house-rules.js';
import { legalModules } from '../data/modules.js';
import type { Action } from '../kernel/context.js';
import { below, pick, randomStream, shuffle, type Random } from '../kernel/random.js';
import { cloneState } from '../state/clone.js';
import type { GameConfig } from '../state/config.js';
import { freeCards } from '../state/holds.js';
import { union, without } from '../state/lists.js';
import type { GameState } from '../state/state.js';

/**
 * Every third table is the base game. Between them the others seat every faction, with most modules on.
 * Half of all tables have house rules.
 */
export function randomConfig(index: number): GameConfig {
  const random = randomStream(`lineup ${index}`);
  const rules = index % 4 === 0 ? 'basic' : 'advanced';
  const players = index % 5 === 0 ? 2 + below(random, 4) : 6;
  const base = index % 3 === 0;
  const factions = shuffle(random, [...(base ? BASE_FACTIONS : FACTION_IDS)]).slice(0, players);
  const modules = base ? [] : legalModules(rules).filter(() => random() < 0.75);
  const houseRules = index % 2 === 1 ? HOUSE_RULE_IDS.filter(() => random() < 0.6) : [];
  return { rules, factions, modules, ...(houseRules.length > 0 && { houseRules }), turns: 6 };
}

/** Now and then an optional action of any seat. Bids are mostly passed, or they would fill the game. */
export function randomTurn(game: Game, random: Random): [FactionId, Action] {
  const bystander = game.view(pick(random, game.state.table.order));
  const optional = random() < 0.08 ? (bystander.prompt?.optional ?? []) : [];
  if (optional.length > 0) return [bystander.seat, randomAction(bystander, random, pick(random, optional))!];
  const view = game.view(pick(random, game.asked));
  return [
    view.seat,
    view.prompt!.decision === 'bidding/bid' && random() < 0.7 ? { type: 'pass' } : randomAction(view, random)!,
  ];
}

export function playRandomly(game: Game, random: Random, visit?: (game: Game) => void): void {
  while (!game.result) {
    visit?.(game);
    const [seat, action] = randomTurn(game, random);
    const applied = game.apply(seat, action);
    if (!applied.ok) throw new Error(`${seat} was refused ${JSON.stringify(action)}: ${applied.error.message}`);
  }
}

const GAMES = 24;
const KEPT_OF_EACH_DECISION = 4;
let kept: GameState[] | undefined;

/** A few positions of every decision that the games reach, so that rare decisions weigh as much as bids. */
export function positions(): GameState[] {
  if (kept) return kept;
  const byDecision = new Map<string, { seen: number; states: GameState[] }>();
  const sampling = randomStream('positions');
  for (let index = 0; index < GAMES; index++) {
    playRandomly(
      Game.create(randomConfig(index), `game ${index}`, { events: false }),
      randomStream(`play ${index}`),
      ({ state }) => {
        const { step } = state.hidden.stack.at(-1)!;
        const entry = byDecision.get(step) ?? { seen: 0, states: [] };
        const slot = entry.seen < KEPT_OF_EACH_DECISION ? entry.seen : below(sampling, entry.seen + 1);
        if (slot < KEPT_OF_EACH_DECISION) entry.states[slot] = cloneState(state);
        byDecision.set(step, { ...entry, seen: entry.seen + 1 });
      },
    );
  }
  return (kept = [...byDecision.values()].flatMap(({ states }) => states));
}

export const decisionAt = ({ hidden }: GameState): string => hidden.stack.at(-1)!.step;

export const oneOfEachDecision = (): GameState[] => [
  ...new Map(positions().map((state) => [decisionAt(state), state])).values(),
];

/** Checks a property at this many random positions. It is handed its own copy of the state, and a seeded stream. */
export function atRandomPositions(numRuns: number, check: (state: GameState, random: Random) => void): void {
  const all = positions();
  const property = fc.property(fc.noBias(fc.nat(all.length - 1)), fc.nat(), (index, seed) =>
    check(cloneState(all[index]!), randomStream(String(seed))),
  );
  fc.assert(property, { numRuns, seed: 20191004, endOnFailure: true });
}

export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** Swaps one of `held` with a card of the deck. */
function exchange<T>(held: T[], unseen: readonly T[], deck: T[], random: Random): void {
  if (unseen.length === 0 || deck.length === 0) return;
  const card = pick(random, unseen);
  held[held.indexOf(card)] = deck[0]!;
  deck[0] = card;
}

/** Reorders every deck, and changes the spice, hand and traitors of a faction that shows `seat` nothing. */
export function withOtherSecrets(state: GameState, seat: FactionId, random: Random): GameState {
  const changed = cloneState(state);
  const { table, hidden } = changed;
  for (const deck of [hidden.treachery, hidden.row, hidden.traitors, hidden.spice] as string[][]) shuffle(random, deck);
  hidden.seed = 'another';
  hidden.streams = {};
  for (const other of table.order.filter((each) => each !== seat && table.factions[each]!.ally !== seat)) {
    const secrets = changed.secrets[other]!;
    const { knownCards, shownTraitors } = table.factions[other]!;
    // A sealed plan's cards are not yet set apart, but must still be there when it is revealed.
    const planned = secrets.hand.filter((card) => Object.values(secrets.sealed ?? {}).includes(card));
    secrets.spice += 7;
    exchange(
      secrets.hand,
      without(freeCards(secrets), [...planned, ...union(knownCards, changed.secrets[seat]!.seenCards[other] ?? [])]),
      hidden.treachery,
      random,
    );
    exchange(secrets.traitors, without(secrets.traitors, shownTraitors), hidden.traitors, random);
  }
  return changed;
}
