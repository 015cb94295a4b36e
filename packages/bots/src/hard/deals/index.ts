/** Bargaining. Both playbooks rest on the view alone, so any level with `hard`'s weights can take them. */
import { dealsOf } from '@arrakis/engine';
import type { Wish } from '../../bot.js';
import { playerIn, surveyOf } from '../../knowledge/survey.js';
import type { Mind, Playbook } from '../weights.js';
import { answerDeal } from './answers.js';
import { sales } from './cards.js';
import { hires } from './hire.js';
import { dealingsOf, mayApproach } from './history.js';
import { answerRequest, fundAlly, requests } from './loans.js';
import { offerOf } from './proposal.js';
import { isYetToShip } from './standing.js';
import { shipAsPromised } from './word.js';

/** Answers offers, funds the ally and keeps promises. It goes after the playbook that ships. */
export const dealing: Playbook = {
  answers: { 'shipment/ship': shipAsPromised },
  offer: (mind) => answerRequest(mind) ?? answerDeal(mind) ?? fundAlly(mind),
  phases: { offers: ['bidding', 'movement'] },
};

/** The engine ends most offers when their moment has passed, but not a request for spice or the sale of a storm card. */
function withdrawStale({ view, table, seat }: Mind): Wish | null {
  const stale = dealsOf(view).find(({ from, to }) => {
    if (from !== seat) return false;
    const { me, players } = surveyOf(view);
    const user = to === me.ally ? me : playerIn(players, to);
    return dealingsOf(view, from, to).offers === 0 || !isYetToShip(table, user);
  });
  return stale ? { type: 'withdraw-deal', to: stale.to } : null;
}

function* offers(mind: Mind): Iterable<Wish> {
  const { view, table, tools, weights } = mind;
  if (weights.offers === 0 || (table.phase !== 'bidding' && table.phase !== 'movement')) return;
  for (const proposals of [hires, requests, sales]) {
    for (const proposal of proposals(mind))
      if (mayApproach(view, proposal.to) && tools.random() < weights.offers) yield offerOf(proposal);
  }
}

/** Makes offers, and takes them back when they are stale. */
export const proposing: Playbook = {
  offer: (mind) => withdrawStale(mind) ?? offers(mind),
  phases: { offers: ['bidding', 'movement', 'battle'] },
};
