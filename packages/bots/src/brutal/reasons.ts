/** Why an action is worth playing, for a hint. */
import { locationInfo, nameOf, type SeatView } from '@arrakis/engine';
import type { Wish } from '../bot.js';
import { reasonAtAuction } from '../hard/economy.js';
import { duelOf } from '../knowledge/duel.js';
import { purposeAt, siteAt } from '../knowledge/sites.js';
import { surveyOf } from '../knowledge/survey.js';
import { describeLine, percent } from '../study/words.js';
import type { Rated } from './search.js';

function aimOf(view: SeatView, action: Wish): string {
  switch (action.type) {
    case 'ship':
    case 'move': {
      const site = siteAt(view, surveyOf(view), locationInfo(action.to));
      return `${action.type === 'ship' ? 'Ship' : 'Move'} to ${purposeAt(site, site.foes.length > 0 && !site.peaceful)}`;
    }
    case 'bid':
    case 'karama-buy':
      return reasonAtAuction(view, action);
    case 'plan':
      return `Meets the likely plans of ${nameOf('faction', duelOf(view).foe)}`;
    default:
      return describeLine(view, [action]);
  }
}

export function reasonFor(view: SeatView, { action, share }: Rated): string {
  const aim = aimOf(view, action);
  return share === null ? aim : `${aim}: you can then expect about ${percent(share)} of the win`;
}
