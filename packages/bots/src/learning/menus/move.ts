import { reachOf, type Action } from '@arrakis/engine';
import { moveAction, reaches, refugeFor } from '../../knowledge/orders.js';
import { ownCount, siteAt, sitesOf, type Site } from '../../knowledge/sites.js';
import type { Stack } from '../../knowledge/survey.js';
import { flights } from '../../medium/modules/flights.js';
import { changeAt, isOpen } from '../../medium/movement.js';
import type { Mind } from '../../medium/weights.js';
import { SENT } from '../features/options.js';
import { Field, WORTH_A_LOG, type Manoeuvre } from './manoeuvres.js';
import { passing, type Menu } from './menu.js';

/** What a card that gives a second move is worth when it is kept, in spice. */
const CARD_WORTH = 6;

const isAided = ({ flight, ornithopterToken, alsoFrom }: Action): boolean =>
  Boolean(flight ?? ornithopterToken ?? alsoFrom);

function move(field: Field, from: Site, own: Stack, to: Site): Manoeuvre {
  const { spice } = field.appraiser.survey.me;
  const [source, target] = [field.appraise(from), field.appraise(to)];
  return {
    from,
    to,
    // A No-Field token cannot be divided.
    least: own.groups.some(({ kind }) => kind === 'no-field') ? ownCount(from) : 1,
    most: ownCount(from),
    elite: own.elite,
    fare: () => 0,
    gain(count) {
      const elite = Math.min(count, own.elite);
      return changeAt(source, -count, -elite, spice) + changeAt(target, count, elite, spice);
    },
    describe: () => undefined,
    fits: (action) => action.to === to.place.id && action.from === from.place.territory && !isAided(action),
    action: (count) => moveAction(from.place, own.groups, to.place, count),
  };
}

function movesFrom(mind: Mind, field: Field, from: Site): Manoeuvre[] {
  const { view } = mind;
  const { own, place, stormed, stronghold, foes, hazard, doomed } = from;
  if (!own || stormed) return [];
  const reach = reachOf(view, own.groups);
  const targets = sitesOf(view).filter((site) => site !== from && reaches(reach, site.place) && isOpen(mind, site));
  const refuge = !stronghold || doomed || hazard > 0 || foes.length > 0 ? refugeFor(view, place, reach) : null;
  if (refuge && !targets.some((site) => site.place === refuge))
    targets.push(siteAt(view, field.appraiser.survey, refuge));
  return targets.map((to) => move(field, from, own, to));
}

/** From where to where, and then how many. */
export function moveMenu(mind: Mind): Menu {
  const field = new Field(mind);
  const byCard = Boolean(mind.view.prompt?.args.card);
  const moves = sitesOf(mind.view).flatMap((from) => movesFrom(mind, field, from));
  return {
    describe(out) {
      field.describe(out);
      out.flag(SENT['by-card'], byCard);
    },
    options: [passing((byCard ? CARD_WORTH : 0.2) / WORTH_A_LOG), ...moves.map((each) => field.optionFor(each))],
    powers: () => flights(mind),
  };
}
