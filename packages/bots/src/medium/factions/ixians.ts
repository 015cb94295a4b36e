import type { Action } from '@arrakis/engine';
import {
  boughtCard,
  locationInfo,
  pointerOf,
  spiceAt,
  strongholdRoutes,
  type CardId,
  type LocationId,
} from '@arrakis/engine/internal';
import { PASS } from '../../bot.js';
import { cardWorth, heldWorth } from '../../knowledge/cards.js';
import { best } from '../../knowledge/numbers.js';
import { bordersBetween } from '../../knowledge/orders.js';
import { always } from '../../playbook.js';
import { optionsFor, spareCard, withBest, withForces } from '../judging.js';
import type { Mind, Playbook } from '../weights.js';

/** Between the Great Flat and Hagga Basin, where most spice blows. */
const RICH_GROUND = locationInfo('plastic-basin:14');

/** The route that passes the most spice, among the shortest ones to each location. */
function richestRoute({ table }: Mind, borders: number, leastHaul: number): LocationId[] | null {
  const paths = strongholdRoutes(table, borders);
  const routes = paths.next([]).map((start) => [start]);
  const reached = new Set(routes.flat());
  for (const route of routes) {
    for (const step of paths.next(route).filter((location) => !reached.has(location))) {
      reached.add(step);
      routes.push([...route, step]);
    }
  }
  const haul = (route: LocationId[]): number => route.reduce((total, location) => total + spiceAt(table, location), 0);
  const route = best(
    routes.filter(({ length }) => length > 1),
    (each) => haul(each) - each.length / 100,
  );
  return route && pointerOf(table) && haul(route) >= leastHaul ? route : null;
}

function harvest(mind: Mind): Action {
  const route = richestRoute(mind, 3, 1);
  return route ? { type: 'move-stronghold', route } : PASS;
}

/** The spice that makes a second journey worth a Karama. */
const KARAMA_HAUL = 8;

function harvestByKarama(mind: Mind): Action {
  const route = richestRoute(mind, 2, KARAMA_HAUL);
  return route ? { type: 'karama-stronghold', route } : PASS;
}

/** The best card is kept for next turn's row if the hand has no room for it now; otherwise the worst goes. */
function putBack(mind: Mind): Action {
  const { view } = mind;
  const cards = optionsFor<CardId>(mind, { type: 'put-back' });
  const isFull = view.secrets.hand.length >= 4;
  const card = best(cards, (each) => cardWorth(view, each, view.secrets.hand) * (isFull ? 1 : -1));
  return { type: 'put-back', card, end: isFull ? 'top' : 'bottom' };
}

export function replaceDud({ view, seat }: Mind, action: Action): Action {
  const card = boughtCard.get(view, seat);
  return card && heldWorth(view, card) < 2 ? action : PASS;
}

export const ixians: Playbook = {
  answers: {
    'ixian-start/choose': (mind) =>
      withBest<CardId>(mind, { type: 'keep-starting-card' }, 'card', (card) => cardWorth(mind.view, card, [])),
    'ixian-stronghold/place': (mind) =>
      withBest(mind, { type: 'place-stronghold' }, 'location', (id) => -bordersBetween(locationInfo(id), RICH_GROUND)),
    'ixian-stronghold/move': harvest,
    'ixian-karama/after-move': harvestByKarama,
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
