/** Paying a third faction to attack a side that is about to win. */
import { nameOf, type Statement } from '@arrakis/engine';
import { stackMight } from '../../knowledge/might.js';
import { best } from '../../knowledge/numbers.js';
import { areAllied, surveyOf, type Player, type Stack } from '../../knowledge/survey.js';
import { Threat } from '../threats.js';
import type { Mind } from '../weights.js';
import type { Proposal } from './proposal.js';
import { costOfPaying, isLastTurn, purseOf } from './spice.js';
import { garrisonsOf, isYetToShip, raidChance } from './standing.js';

const FEE = 4;
/** What it is worth to be sure of an attack that would succeed, and of one that is offered, which was likely to come anyway. */
const STOPPING = { hired: 1.6, offered: 0.7 };
/** The least chance of success that is worth a fee. */
const FAIR_CHANCE = 0.55;
/** The spice that a faction keeps for its own turn. */
const KEPT = 5;

/** It has all the strongholds that it needs, or lacks one and has a go to come. */
function isAboutToWin({ view, table }: Mind, leader: Player): boolean {
  const hasGo = surveyOf(view).players.some((each) => areAllied(leader, each) && isYetToShip(table, each));
  return leader.enemy && leader.claims + Number(hasGo) >= leader.needs;
}

/** The strongholds to strike at. */
const targetsOf = (mind: Mind): Stack[] =>
  surveyOf(mind.view).players.flatMap((leader) => (isAboutToWin(mind, leader) ? garrisonsOf(mind, leader) : []));

/** Fewer forces than this would only be a show. */
const forcesAgainst = ({ view }: Mind, garrison: Stack): number => Math.max(2, Math.ceil(stackMight(view, garrison)));

function chanceAgainst(mind: Mind, hireling: Threat, garrison: Stack): number {
  const { player } = hireling;
  const isAble = !areAllied(player, garrison.player) && player.reserves.count >= forcesAgainst(mind, garrison);
  return isAble ? raidChance(mind, hireling, garrison) : 0;
}

/** What the seat would give for this promise, as an attack on a leader. */
export function worthOfAttack(mind: Mind, hireling: Player, { id, not, territory, amount = 0 }: Statement): number {
  const garrison = id === 'ships-to' && !not && targetsOf(mind).find(({ place }) => place.territory === territory);
  if (!garrison || amount < forcesAgainst(mind, garrison) || isAboutToWin(mind, hireling)) return 0;
  const chance = chanceAgainst(mind, new Threat(mind, hireling), garrison);
  return chance < FAIR_CHANCE ? 0 : STOPPING.offered * chance;
}

/** Of those who would lose, only the one known to be richest hires, so that nobody is asked twice. */
export function* hires(mind: Mind): Iterable<Proposal> {
  const { view, table, seat } = mind;
  if (table.phase !== 'movement' || purseOf(table, seat) < FEE + KEPT || isLastTurn(table)) return;
  const { me, players } = surveyOf(view);
  const losers = players.filter((player) => !isAboutToWin(mind, player));
  if (losers.length === players.length || best(losers, (player) => purseOf(table, player.seat)) !== me) return;
  const targets = targetsOf(mind);
  const raids = losers
    .filter((player) => player.enemy && isYetToShip(table, player))
    .map((player) => new Threat(mind, player))
    .flatMap((raider) =>
      targets.map((garrison) => ({ raider, garrison, chance: chanceAgainst(mind, raider, garrison) })),
    );
  const raid = best(raids, ({ chance }) => chance);
  if (!raid || raid.chance < FAIR_CHANCE || STOPPING.hired * raid.chance < costOfPaying(purseOf(table, seat), FEE))
    return;
  const { place, player: leader } = raid.garrison;
  const amount = forcesAgainst(mind, raid.garrison);
  yield {
    to: raid.raider.player.seat,
    gives: { pay: FEE },
    asks: { promises: [{ id: 'ships-to', not: false, territory: place.territory, amount }] },
    text: `${nameOf('faction', leader.seat)} must be stopped`,
  };
}
