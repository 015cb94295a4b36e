/** Takes only empty ground, and piles forces and cards on it. It attacks just to win the game or to save it. */
import type { Wish } from '../bot.js';
import { surveyOf } from '../knowledge/survey.js';
import type { Mind } from '../medium/weights.js';
import { destinationOf, onlyIf, type Style } from './style.js';

function picksNoFight({ view }: Mind, wish: Wish): boolean {
  const site = destinationOf(view, wish);
  if (!site || site.own || site.foes.length === 0) return true;
  const { me } = surveyOf(view);
  const decidesTheGame = me.claims + 1 >= me.needs || site.foes.some(({ player }) => player.claims >= player.needs);
  return site.stronghold && decidesTheGame;
}

export const turtle: Style = {
  leanings: { garrison: 10, foothold: 0, stronghold: 32, vigilance: 0.6, caution: 0.35, bidding: 1.3, defeat: 8 },
  playbook: onlyIf(['shipment/ship', 'move/move'], picksNoFight),
};
