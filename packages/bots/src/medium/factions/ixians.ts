import { bordersBetween, confided, locationInfo, optionsFor, type CardId, type LocationId } from '@arrakis/engine';
import { PASS, type Wish } from '../../bot.js';
import { cardWorth, hasRoom, heldWorth } from '../../knowledge/cards.js';
import { best } from '../../knowledge/numbers.js';
import { spiceAt } from '../../knowledge/table.js';
import { always } from '../../playbook.js';
import { spareCard, withBest, withForces } from '../judging.js';
import type { Mind, Playbook } from '../weights.js';

/** Between the Great Flat and Hagga Basin, where most spice blows. */
const RICH_GROUND = locationInfo('plastic-basin:14');

/** The route that passes the most spice, among the shortest ones to each location. */
function richestRoute({ view, table }: Mind, type: 'move-stronghold' | 'karama-stronghold', leastHaul: number): Wish {
  const stepsFrom = (soFar: LocationId[]): LocationId[] => optionsFor(view, { type, route: { soFar } }, 'route');
  const routes = stepsFrom([]).map((start) => [start]);
  const reached = new Set(routes.flat());
  for (const route of routes) {
    for (const step of stepsFrom(route).filter((location) => !reached.has(location))) {
      reached.add(step);
      routes.push([...route, step]);
    }
  }
  const haul = (route: LocationId[]): number => route.reduce((total, location) => total + spiceAt(table, location), 0);
  const route = best(
    routes.filter(({ length }) => length > 1),
    (each) => haul(each) - each.length / 100,
  );
  return route && haul(route) >= leastHaul ? { type, route } : PASS;
}

/** The spice that makes a second journey worth a Karama. */
const KARAMA_HAUL = 8;

/** The best card is kept for next turn's row if the hand has no room for it now; otherwise the worst goes. */
function putBack(mind: Mind): Wish {
  const { view } = mind;
  const cards = optionsFor<CardId>(mind.view, { type: 'put-back' });
  const isFull = !hasRoom(view, mind.seat);
  const card = best(cards, (each) => cardWorth(view, each, view.secrets.hand) * (isFull ? 1 : -1));
  return { type: 'put-back', card: card ?? null, end: isFull ? 'top' : 'bottom' };
}

export function replaceDud({ view, seat }: Mind, action: Wish): Wish {
  const card = confided(view, 'bought-card', seat);
  return card && heldWorth(view, card) < 2 ? action : PASS;
}

export const ixians: Playbook = {
  answers: {
    'ixian-start/choose': (mind) =>
      withBest<CardId>(mind, { type: 'keep-starting-card' }, 'card', (card) => cardWorth(mind.view, card, [])),
    'ixian-stronghold/place': (mind) =>
      withBest(mind, { type: 'place-stronghold' }, 'location', (id) => -bordersBetween(locationInfo(id), RICH_GROUND)),
    'ixian-stronghold/move': (mind) => richestRoute(mind, 'move-stronghold', 1),
    'ixian-karama/after-move': (mind) => richestRoute(mind, 'karama-stronghold', KARAMA_HAUL),
    'ixian-stronghold/gather': always('gather-spice'),
    'row-look/put-back': putBack,
    'ixian-bidding/replace': (mind) => replaceDud(mind, { type: 'replace-card' }),
    'technology/offer': (mind) => {
      const card = spareCard(mind, 1.5);
      return card ? { type: 'swap-lot', card } : PASS;
    },
    'cyborgs/offer': (mind) => withForces(mind, { type: 'exchange-suboids' }),
  },
};
