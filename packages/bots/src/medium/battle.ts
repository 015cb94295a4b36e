/** One plan against the foe's likeliest: the best cards for what is known, and just enough dial to win. */
import {
  CARDS,
  hasClass,
  isShield,
  kills,
  pendingBattles,
  planOptions,
  planStrength,
  type CardId,
  type PlanLeader,
  type SeatView,
} from '@arrakis/engine';
import { planning } from '../basics.js';
import type { Wish } from '../bot.js';
import { attacksOf, cardWorth, stopsOf } from '../knowledge/cards.js';
import { backfires, strengthAgainst, strengthOfLeader, type Arms } from '../knowledge/clash.js';
import {
  armsFor,
  betrayalOf,
  duelOf,
  hasKwisatzHaderach,
  isAllowed,
  ladderOf,
  planAction,
  rungFor,
  topOf,
  type Duel,
  type Rung,
} from '../knowledge/duel.js';
import { best, ranked } from '../knowledge/numbers.js';
import { countsToWin } from '../knowledge/survey.js';
import { battleOf } from '../knowledge/table.js';
import type { Mind, Playbook } from './weights.js';

/** The chance that one unseen card is a given kind of weapon or defense. */
const CARD_SHARE = 0.13;

/** What the foe may put in a slot, with the chance of each. */
type Guesses = { card: CardId | null; chance: number }[];

const STAND_INS = { weapon: ['crysknife', 'chaumas'], defense: ['shield', 'snooper'] } as const;

function guess({ known, unknown, mayPlay, leaderless, theirs }: Duel, slot: 'weapon' | 'defense'): Guesses {
  const seen = leaderless ? null : theirs.told[slot];
  if (seen !== undefined) return [{ card: seen, chance: 1 }];
  const held = known.filter((card) => CARDS[card].kind === slot && mayPlay(card, slot));
  const possible = STAND_INS[slot].filter((card) => mayPlay(card, slot));
  if (!mayPlay(null, slot)) return [{ card: held[0] ?? possible[0] ?? null, chance: 1 }];
  const each = Math.min(0.42, unknown * CARD_SHARE) * (held.length > 0 ? 0.4 : 1);
  const rest = 1 - each * possible.length;
  const guesses: Guesses = possible.map((card) => ({ card, chance: each }));
  for (const card of held.length > 0 ? held : [null]) guesses.push({ card, chance: rest / Math.max(1, held.length) });
  return guesses;
}

function chanceThat(guesses: Guesses, test: (card: CardId | null) => boolean): number {
  let total = 0;
  for (const { card, chance } of guesses) if (test(card)) total += chance;
  return total;
}

/** A pair of cards, with the chances that it kills the foe's leader, lets the seat's own die, or blows both up. */
export interface Prospect extends Arms {
  kill: number;
  death: number;
  explosion: number;
  score: number;
}

export function prospects(view: SeatView, duel: Duel, leader: PlanLeader): Prospect[] {
  const [weapons, defenses] = [guess(duel, 'weapon'), guess(duel, 'defense')];
  const shielded = chanceThat(defenses, (card) => card !== null && isShield(card));
  const lasgun = chanceThat(weapons, (card) => card === 'lasgun');
  return armsFor(view, leader).map(({ weapon, defense }) => {
    const kill = chanceThat(defenses, (card) => kills(weapon, card));
    const death = backfires(weapon, defense) ? 1 : chanceThat(weapons, (card) => kills(card, defense));
    const ownShield = defense !== null && isShield(defense);
    const explosion = weapon === 'lasgun' ? (ownShield ? 1 : shielded) : ownShield ? lasgun : 0;
    const score = kill - death - 2.5 * explosion - 0.02 * stakeOf(view, { weapon, defense });
    return { weapon, defense, kill, death, explosion, score };
  });
}

/** What the seat would lose with these cards. It is glad to be rid of a Worthless one. */
export function stakeOf(view: SeatView, { weapon, defense }: Arms): number {
  const worth = (card: CardId | null, acts: boolean): number =>
    card === null ? 0 : cardWorth(view, card, []) * (acts || hasClass(card, 'worthless') ? 1 : 5);
  return worth(weapon, attacksOf(weapon).length > 0) + worth(defense, stopsOf(defense).length > 0);
}

/** Loses as cheaply as it can: the weakest leader, Worthless cards and no spice. */
function surrender(view: SeatView, leaders: readonly PlanLeader[], dial: Rung): Wish[] {
  const leader = best(leaders, (each) => -strengthOfLeader(each)) ?? null;
  const arms = best(armsFor(view, leader), (each) => -stakeOf(view, each));
  return arms ? [planAction(view, leader, arms, dial)] : [];
}

export function plans({ view, table, seat, tools, weights }: Mind): Wish[] {
  const duel = duelOf(view);
  const { foe, foeLadder } = duel;
  const { told, leaders: foeLeaders } = duel.theirs;
  const foeLeader = told.leader !== undefined ? told.leader : (best(foeLeaders, strengthOfLeader) ?? null);
  const foeStrength = strengthOfLeader(foeLeader);
  const kwisatzHaderach = hasKwisatzHaderach(view);
  const leaders = planOptions(view).leaders.filter((leader) => isAllowed(view, { leader }));
  const loyalty = (leader: PlanLeader): number => {
    const betrayal = kwisatzHaderach ? 0 : betrayalOf(view, leader, foe);
    return betrayal === null ? -0.5 : -10 * betrayal;
  };
  const leader = best(leaders, (each) => strengthAgainst(each, foeLeader) + loyalty(each)) ?? null;
  const arms = best(prospects(view, duel, leader), ({ score }) => score + 0.02 * tools.random());
  const ladder = ladderOf(planOptions(view).worth, planOptions(view).mostSpice);
  if (!arms) return [planAction(view, leader, { weapon: null, defense: null }, topOf(ladder))];

  const { territory } = battleOf(table);
  const forStronghold = countsToWin(view, territory);
  const foeDial = told.dial ?? topOf(foeLadder).dial * (forStronghold ? weights.foeDial : weights.foeDialInOpen);
  const { weapon, defense } = arms;
  const { total, totalIfKilled } = planStrength(view, seat, { leader, weapon, defense, kwisatzHaderach });
  const led = total - totalIfKilled + strengthAgainst(leader, foeLeader) - strengthAgainst(leader, null);
  const headStart = totalIfKilled - planStrength(view, foe, {}).total;
  // A leader's fate is all or nothing, so only a fairly likely one is counted on.
  const foeTotal = foeDial + (arms.kill > 0.75 ? 0 : foeStrength * (1 - arms.kill / 2));
  const ownLeader = arms.death > 0.75 ? 0 : led * (1 - arms.death);
  const needed = foeTotal - ownLeader - headStart + (duel.winsTies ? 0 : 0.5);

  const most = topOf(ladder);
  const luck = arms.kill * foeStrength * 0.5 + arms.death * led * 0.5;
  const giveUp = needed - luck > most.dial + weights.hopeless;
  const isTraitor =
    told.leader !== undefined &&
    duel.own.callers.includes(seat) &&
    view.secrets.traitors.some((id) => id === foeLeader);
  // One force must live to hold the ground, unless only the last can win it.
  const doubt = told.dial === undefined ? 1 : 0.5;
  const rung = rungFor(ladder, isTraitor ? 0 : Math.max(0, needed) + weights.caution * doubt * most.lost);
  const spared = rung === most && needed < most.dial ? (ladder.at(-2) ?? most) : rung;
  const mayDial = ({ dial, spice }: Rung): boolean => isAllowed(view, { dial, spice });
  const dialed = mayDial(spared) ? spared : best(ladder.filter(mayDial), ({ dial }) => -Math.abs(dial - needed));
  const fighting = planAction(view, leader, arms, dialed ?? most);
  return giveUp && !isTraitor ? [...surrender(view, leaders, rungFor(ladder, 0)), fighting] : [fighting];
}

/** Strongholds first, while the best leaders and cards are still to hand. */
function chooseBattle({ view, table, seat }: Mind): Wish[] {
  const own = pendingBattles(table).filter(({ seats }) => seats.includes(seat));
  return ranked(own, ({ territory }) => Number(countsToWin(view, territory))).map(({ territory, seats }) => ({
    type: 'choose-battle',
    territory,
    opponent: seats[0] === seat ? seats[1] : seats[0],
  }));
}

export const battle: Playbook = { answers: { ...planning(plans), 'battles/choose': chooseBattle } };
