/** A No-Field token stays face down, where no foe can count it, until its forces are wanted to move or to collect. */
import { isLegal, locationInfo, optionsFor } from '@arrakis/engine';
import type { Wish } from '../../bot.js';
import { forcesUnderToken, hiddenToken } from '../../knowledge/no-field.js';
import { siteAt } from '../../knowledge/sites.js';
import { surveyOf } from '../../knowledge/survey.js';
import { bestFirst, moveOptions } from '../movement.js';
import type { Mind, Playbook } from '../weights.js';

const REVEAL: Wish = { type: 'reveal-no-field' };

const takesToken = (action: Wish | undefined): boolean =>
  (action?.type === 'move' || action?.type === 'ship') &&
  Object.keys(action.forces).some((key) => key.endsWith('no-field'));

/** The token cannot be divided, so it is turned over and the choice made again. */
const beforeShipment = ({ view }: Mind, usual: Wish): Wish | null =>
  takesToken(usual) && forcesUnderToken(view) > 0 ? REVEAL : null;

/** The seat's move is its last sure chance before the spice is collected. A battle would reveal the token anyway. */
function beforeMove(mind: Mind, usual: Wish): Wish | null {
  const { view } = mind;
  const token = hiddenToken(view);
  if (!token || forcesUnderToken(view) === 0) return null;
  const survey = surveyOf(view);
  const { spice, foes } = siteAt(view, survey, locationInfo(token.location));
  const [wanted] = bestFirst(moveOptions(mind));
  const isPinned = wanted !== undefined && takesToken(wanted) && !isLegal(view, wanted);
  return takesToken(usual) || isPinned || (spice > survey.harvestRate && foes.length === 0) ? REVEAL : null;
}

export const noField: Playbook = {
  answers: {
    // Lending the 3 frees the 5 for Richese's own shipment.
    'no-field-shipment/offer': ({ view }) => ({
      type: 'offer-no-field',
      token: optionsFor<number>(view, { type: 'offer-no-field' }).includes(3) ? 3 : 5,
    }),
  },
  amendments: { 'shipment/ship': beforeShipment, 'move/move': beforeMove },
};
