/**
 * Whether a seat is sure to end the turn as it wants to, found by playing the engine on. Everybody passes where they may,
 * and in a battle the foe tries every plan with every hand that it could hold. No bot's judgement of a position is used.
 */
import {
  callersAgainst,
  CARDS,
  Game,
  isLegal,
  isShield,
  knownHand,
  knownSpice,
  knownTraitors,
  pendingBattles,
  planOptions,
  statusOf,
  unseenCards,
  type Action,
  type CardId,
  type FactionId,
  type Phase,
  type PlanLeader,
  type SeatView,
} from '@arrakis/engine';
import { toolsFor } from '@arrakis/table';
import { PASS } from '../../bot.js';
import { sum } from '../../knowledge/lists.js';
import { must, tokenCount } from '../../knowledge/table.js';
import { BUILT_IN } from '../../roster.js';
import { armsOf, Duel, foeOf, ladderOf, lossOf, unseenInHand, type Plan, type Rung } from '../puzzles/duel.js';

export interface Claim {
  seat: FactionId;
  /** Asked of the game once this turn is over. */
  isMet(game: Game): boolean;
  /** Battles go by dials and leaders alone: no card, no traitor and no Kwisatz Haderach. */
  onPaper: boolean;
  /** The most forces and spice that the seat may spend on a battle. */
  budget: number;
}

export function play(game: Game, seat: FactionId, action: Action): Game {
  const outcome = game.apply(seat, action);
  if (!outcome.ok) throw new Error(`${seat} cannot play ${JSON.stringify(action)}: ${outcome.error.message}`);
  return game;
}

export const usualAnswer = (game: Game, asked: FactionId): Action =>
  BUILT_IN.bot('medium').decide(game.view(asked), toolsFor(game, asked, 'drill'));

export const isAsked = (game: Game, seat: FactionId, ...decisions: string[]): boolean =>
  game.asked.includes(seat) && decisions.includes(game.view(seat).prompt?.decision ?? '');

const REST_OF_TURN: readonly Phase[] = ['movement', 'battle', 'collection', 'mentat'];

/** Plays on until the seat is asked one of these decisions, which it says, or until the turn is over. */
export function waitFor(game: Game, seat: FactionId, decisions: string[], { calls = true } = {}): boolean {
  while (!game.result && REST_OF_TURN.includes(game.state.table.phase)) {
    if (isAsked(game, seat, ...decisions)) return true;
    const asked = must(game.asked[0], 'somebody to ask');
    const mayCall = calls && asked === seat && isAsked(game, seat, 'traitors/call');
    if (mayCall || !game.apply(asked, PASS).ok) play(game, asked, usualAnswer(game, asked));
  }
  return false;
}

/** Every hand that the foe may hold, as far as a battle can tell them apart. */
function handsOf(view: SeatView, foe: FactionId): CardId[][] {
  const sorts = new Map(unseenCards(view).map((card) => [`${CARDS[card].attacks} / ${CARDS[card].stops}`, card]));
  const ofKind = (kind: string): CardId[][] => [
    [],
    ...[...sorts.values()].flatMap((card) => (CARDS[card].kind === kind ? [[card]] : [])),
  ];
  return ofKind('weapon')
    .flatMap((weapon) => ofKind('defense').map((defense) => [...weapon, ...defense]))
    .filter((unseen) => unseen.length <= unseenInHand(view, foe))
    .map((unseen) => [...knownHand(view, foe), ...unseen]);
}

const LOSSES_TO_AWAKEN = 7;

/** A world for each of those hands, in which the foe has all the spice and powers that it may have. */
function worldsOf(game: Game, { seat, onPaper }: Claim): Game[] {
  const view = game.view(seat);
  const { lead } = foeOf(view);
  return (onPaper ? [[]] : handsOf(view, lead)).map((hand) => {
    const { state } = game.clone();
    const secrets = must(state.secrets[lead], 'a shield');
    Object.assign(secrets, { hand, spice: knownSpice(view, lead).most });
    Object.assign(statusOf(state.table, lead), { handSize: hand.length });
    if ('battle-losses' in secrets.slices) secrets.slices['battle-losses'] = onPaper ? 0 : LOSSES_TO_AWAKEN;
    return new Game(state, { events: false });
  });
}

const armyOf = (view: SeatView): number => sum(planOptions(view).worth, ({ count }) => count);

/** The highest dial within the budget, and the highest that leaves a force. */
function topDials(view: SeatView, budget = Infinity): Rung[] {
  const ladder = ladderOf(view);
  const highest = (most: number): Rung[] => {
    const rung = ladder.find((each) => lossOf(view, each) <= Math.min(most, budget - each.spice));
    return rung ? [rung] : [];
  };
  return [...new Set([...highest(armyOf(view) - 1), ...highest(Infinity)])];
}

/** No plan guards against this, so it is left out, as unknown traitors are. */
const blowsItselfUp = ({ weapon, defense }: Plan): boolean => weapon === 'lasgun' && !!defense && isShield(defense);

/** The seat's plan is due. */
export class Battle {
  readonly #view: SeatView;
  readonly #claim: Claim;
  readonly #duel: Duel;
  /** Whether the claim holds after each kind of ending, of which one is played out. */
  readonly #endings = new Map<string, boolean>();
  readonly #fightsAgain: boolean;
  readonly #armies: Partial<Record<FactionId, number>>;

  constructor(game: Game, claim: Claim) {
    const view = game.view(claim.seat);
    const worlds = worldsOf(game, claim);
    const foe = foeOf(view).lead;
    const theirs = must(worlds[0], 'a world').view(foe);
    const dials = topDials(theirs);
    this.#view = view;
    this.#claim = claim;
    this.#fightsAgain = pendingBattles(view.table).filter(({ seats }) => seats.includes(claim.seat)).length > 1;
    this.#duel = new Duel(view, worlds, () => dials, !claim.onPaper);
    this.#armies = { [claim.seat]: armyOf(view), [foe]: armyOf(theirs) };
  }

  #isMetAfter(own: Plan, theirs: Plan): boolean {
    const duel = this.#duel;
    const { kind, winner, sides } = duel.resultOf(own, theirs);
    const dialed = sides.find(({ lead }) => lead === winner)?.dialed ?? [];
    const holds = winner && dialed.some((set) => tokenCount(set) < (this.#armies[winner] ?? 0));
    const ending = [kind, winner, holds, this.#fightsAgain && own.spice].join();
    if (!this.#endings.has(ending)) {
      const world = must(duel.worlds.get(theirs), 'a world').clone();
      this.#endings.set(ending, isAssured(play(play(world, this.#claim.seat, own), duel.foe, theirs), this.#claim));
    }
    return this.#endings.get(ending) ?? false;
  }

  isSure(own: Plan): boolean {
    return !this.#duel.refutationOf(own, (theirs) => !blowsItselfUp(theirs) && !this.#isMetAfter(own, theirs));
  }

  /** The leaders that have a sure plan, one at a time. */
  *sureLeaders(): Generator<PlanLeader> {
    const view = this.#view;
    const { onPaper, budget } = this.#claim;
    // Spice may be needed for the next battle.
    const dials = [...topDials(view, budget), ...(this.#fightsAgain ? ladderOf(view).slice(-1) : [])];
    const plans = [...armsOf(view)]
      .filter(({ weapon, defense }) => !onPaper || !(weapon || defense))
      .flatMap((arms) => dials.map((rung): Plan => ({ ...arms, ...rung })));
    for (const leader of planOptions(view).leaders)
      if (plans.some((plan) => plan.leader === leader && isLegal(view, plan) && this.isSure(plan))) yield leader;
  }
}

/** Whether the seat knows that nobody can call this leader as a traitor. */
export function isLoyal(view: SeatView, leader: PlanLeader): boolean {
  const holdsNoOther = (caller: FactionId): boolean =>
    statusOf(view.table, caller).traitorCount === knownTraitors(view, caller).length &&
    !knownTraitors(view, caller).some((card) => card === leader);
  return view.secrets.traitors.some((card) => card === leader) || callersAgainst(view, view.seat).every(holdsNoOther);
}

/** Whether the seat can make the claim good by its battle plans alone. It plays on in `game`. */
export function isAssured(game: Game, claim: Claim): boolean {
  if (!waitFor(game, claim.seat, ['plan/plan'], { calls: !claim.onPaper })) return claim.isMet(game);
  return !new Battle(game, claim).sureLeaders().next().done;
}
