/** Builds a mid-game position: plays through setup, so that every module has its pieces, then lays the board out anew. */
import { z } from 'zod';
import { phaseEnd } from '../core/hooks/turn.js';
import { forgetPeeks, PEEKS } from '../core/peeks.js';
import { CIRCLES } from '../data/board.js';
import { FACTIONS } from '../data/factions.js';
import { idsOf, must } from '../data/ids.js';
import { someAction } from '../kernel/answers.js';
import type { Play } from '../kernel/context.js';
import type { GameOptions, Machine } from '../kernel/machine.js';
import { stagings } from '../kernel/slices.js';
import { placeStorm } from '../phases/storm.js';
import { beginPhase } from '../phases/turn.js';
import { factionId, withScope, type ForceGroup, type Frame, type Tokens } from '../state/atoms.js';
import { expire } from '../state/effects.js';
import {
  forcesOnArrakis,
  pickTokens,
  relocate,
  reservesOf,
  returnToReserves,
  sendToTanks,
  takeFromTanks,
  tokenCount,
  tokensOf,
} from '../state/forces.js';
import { addToHand, putOnDiscardPile, takeFromHand } from '../state/hands.js';
import { removeOne } from '../state/lists.js';
import { placeSpice } from '../state/spice.js';
import { countPiles, type GameState } from '../state/state.js';
import { statusOf } from '../state/table.js';
import { drawTraitors, showTraitors, takeTraitor } from '../state/traitors.js';
import { parseOrThrow } from './errors.js';
import { withSetsSpeltOut } from './house-rule-sets.js';
import { checkAsItStands, save } from './save.js';
import { descriptionSchema, toLocation, type Description, type ScenarioDescription } from './scenario-description.js';
import { machineFor, startGame } from './start.js';
import { withIds } from './typed-names.js';

function fail(message: string): never {
  throw new Error(`Bad scenario: ${message}`);
}

/** Plays the first legal answers up to the end of the first storm, and drops the rest of the turn. */
function throughSetup({ rules, factions, modules, houseRules, turns, circles, seed }: Description): GameState {
  const inOrder = Object.fromEntries(factions.map((seat, index) => [seat, CIRCLES[index]]));
  const game = startGame({ rules, factions, modules, houseRules, turns, circles: circles ?? inOrder }, seed, {
    events: false,
  });
  for (let question = game.question; question; question = game.question) {
    const seat = must(question.asked[0], 'somebody to ask');
    if (game.table.phase === 'storm') dropRestOfTurn(game.hidden.stack);
    emptyHands(game);
    const view = game.view(seat);
    game.apply(seat, someAction(game.rules, view, undefined, 'pass') ?? someAction(game.rules, view));
  }
  return game.state;
}

/** The phase's own work lies on top of the frames that end it. */
function dropRestOfTurn(stack: Frame[]): void {
  stack.splice(0, stack.findIndex(({ step }) => step === phaseEnd.id) + 1);
}

/** So that no card gets its holder asked while the first storm is played. */
function emptyHands({ state, table, hidden }: Play): void {
  for (const seat of table.phase === 'storm' ? table.order : []) {
    for (const card of [...(state.secrets[seat]?.hand ?? [])]) {
      takeFromHand(state, seat, card, 'all');
      hidden.treachery.unshift(card);
    }
  }
}

function fromReserves({ table }: Play, seat: ForceGroup['faction'], wanted: Tokens): ForceGroup[] {
  const groups = pickTokens(reservesOf(table, seat), wanted);
  return tokenCount(tokensOf(groups)) === tokenCount(wanted) ? groups : fail(`${seat} has too few forces of some kind`);
}

function layForces(game: Play, { forces, tanks }: Description): void {
  const { table } = game;
  for (const seat of table.order) {
    for (const group of forcesOnArrakis(table, seat)) returnToReserves(table, group);
    takeFromTanks(table, seat, { ...statusOf(table, seat).tanks });
    const dead: Partial<Tokens> = tanks[seat] ?? {};
    for (const group of fromReserves(game, seat, { regular: dead.regular ?? 0, elite: dead.elite ?? 0 }))
      sendToTanks(table, group);
    for (const [place, counts] of Object.entries(forces[seat] ?? {})) {
      const { regular = 0, elite = 0, advisor = 0 }: Partial<Tokens & { advisor: number }> = counts;
      for (const group of fromReserves(game, seat, { regular, elite })) relocate(table, group, toLocation(place));
      for (const group of fromReserves(game, seat, { regular: advisor, elite: 0 }))
        relocate(table, group, toLocation(place), 'advisor');
    }
  }
}

function take<T extends string>(deck: T[], card: T): T {
  return removeOne(deck, card) ? card : fail(`there is no ${card} left in this game`);
}

function stackDeck<T extends string>(deck: T[], top: readonly T[]): void {
  deck.push(...top.map((card) => take(deck, card)).reverse());
}

function layCards(game: Play, description: Description): void {
  const { state, table, hidden } = game;
  for (const seat of table.order) {
    for (const traitor of [...game.secrets(seat).traitors]) {
      takeTraitor(state, seat, traitor);
      hidden.traitors.push(traitor);
    }
    Object.assign(game.secrets(seat), { returnedTraitors: [], seenCards: {}, seenTraitors: {} });
  }
  for (const seat of table.order) {
    for (const card of description.hands[seat] ?? []) addToHand(state, seat, take(hidden.treachery, card));
    stackDeck(hidden.traitors, description.traitors[seat] ?? []);
    drawTraitors(state, seat, description.traitors[seat]?.length ?? 0);
    showTraitors(state, seat, description.shownTraitors[seat] ?? [], 'all');
  }
  for (const card of description.discards) putOnDiscardPile(state, take(hidden.treachery, card));
  table.spiceDiscards.forEach((pile, index) => {
    pile.lastTerritory = description.lastTerritories[index] ?? null;
    if (pile.lastTerritory) pile.cards.push(take(hidden.spice, pile.lastTerritory));
  });
  stackDeck(hidden.treachery, description.treacheryDeck);
  stackDeck(hidden.traitors, description.traitorDeck);
  stackDeck(hidden.spice, description.spiceDeck);
}

function layTable(game: Play, description: Description): void {
  const { table } = game;
  const { turn, phase, shieldWall, alliances, leaders } = description;
  Object.assign(table, { turn, phase, shieldWall, dialers: description.dialers ?? table.dialers, spice: {} });
  placeStorm(table, description.storm);
  expire(table, 'phase', 'turn');
  for (const what of PEEKS) forgetPeeks(game, what);
  for (const [place, amount] of Object.entries(description.boardSpice)) placeSpice(table, toLocation(place), amount);
  for (const [one, other] of alliances) {
    statusOf(table, one).ally = other;
    statusOf(table, other).ally = one;
  }
  for (const seat of table.order) {
    const spice = description.spice[seat] ?? FACTIONS[seat].spice;
    game.secrets(seat).spice = spice;
    Object.assign(statusOf(table, seat), {
      spiceAtLeast: 0,
      spiceAtMost: Math.max(UNTOLD_SPICE, spice),
      cycle: description.cycles[seat] ?? 0,
    });
  }
  for (const id of idsOf(leaders)) {
    const status = table.leaders[id] ?? fail(`${id} is not in this game`);
    Object.assign(status, leaders[id] === 'dead' ? { dead: true, deaths: 1 } : leaders[id]);
  }
}

/** A scenario has no history, so the table knows only that no purse holds more than this. */
const UNTOLD_SPICE = 100;

function layPieces(game: Play, description: Description): void {
  const known = game.wiring.plugs(stagings).map(({ value }) => value);
  const unknown = Object.keys(description.pieces).find((key) => !known.some((staging) => staging.key === key));
  if (unknown)
    fail(`pieces.${unknown} is not in this game (it has: ${known.map(({ key }) => key).join(', ') || 'none'})`);
  const placed = [...Object.values(description.hands).flat(), ...description.discards, ...description.treacheryDeck];
  const traitors = [...Object.values(description.traitors).flat(), ...description.traitorDeck];
  for (const { key, schema, apply } of known) {
    apply(game, parseOrThrow(schema.optional(), description.pieces[key], 'scenario', 'pieces', key), {
      cards: placed,
      traitors,
    });
  }
}

/** The machine keeps the events on the way to its first decision. */
export function stageScenario(typed: ScenarioDescription, options?: GameOptions): Machine {
  const input = withSetsSpeltOut(withIds(typed, 'scenario'), 'scenario');
  const { factions } = parseOrThrow(z.looseObject({ factions: z.array(factionId) }), input, 'scenario');
  const game = withScope({ seats: factions, frameProblem: () => null }, () => {
    const description = parseOrThrow(descriptionSchema, input, 'scenario');
    const staged = machineFor(throughSetup(description), options);
    layTable(staged, description);
    layForces(staged, description);
    layPieces(staged, description);
    layCards(staged, description);
    staged.next(beginPhase({ phase: description.phase }));
    return staged;
  });
  countPiles(game.state);
  game.advance();
  const checked = checkAsItStands(JSON.parse(save(game.state)));
  return checked.ok ? game : fail(checked.error.message);
}

/** A checked position, run from the start of its phase to the first decision. Throws an error that names any fault. */
export const scenario = (description: ScenarioDescription): GameState =>
  stageScenario(description, { events: false }).state;
