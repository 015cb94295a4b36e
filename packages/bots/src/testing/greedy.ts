/** A bot that plays as `hard`, but offers little or nothing for much, in every kind of term, again and again. */
import { allyOf, isLegal, pick, strongholdsOf, type SeatView, type Statement, type Terms } from '@arrakis/engine';
import { askingForLoan } from '@arrakis/table';
import type { Bot, BotTools, Wish } from '../bot.js';
import { createBot } from '../create.js';
import { offerOf, type Proposal } from '../hard/deals/proposal.js';
import { below } from '../knowledge/numbers.js';
import { othersOf } from '../knowledge/table.js';

/** The host would allow six, but `hard` needs two for its ally. */
const OFFERS_A_PHASE = 4;
const TRIES = 8;

function greedyProposal({ table, seat }: SeatView, random: () => number): Proposal {
  const to = pick(random, othersOf(table, seat));
  const some = (most: number): number => 1 + below(random, most);
  const promises = (): Statement[] => {
    const territory = pick(random, strongholdsOf(table));
    return pick(random, [
      [
        { id: 'ships-to', not: true, territory, amount: 1 },
        { id: 'moves-to', not: true, territory },
      ],
      [{ id: 'ships-to', not: false, territory, amount: some(6) }],
      [{ id: 'ships-at-least', not: true, amount: some(8) }],
      [{ id: 'moves-to', not: random() < 0.5, territory }],
      [{ id: 'plan-dial-at-least', not: true, amount: some(10) }],
      [{ id: 'plan-class', not: true, class: 'weapon' }],
    ]);
  };
  const card = (): Terms['disclose'] => [pick(random, ['auction-card', 'spice-card', 'storm-card'] as const)];
  const holding = (): Terms['disclose'] => [pick(random, ['hand', 'traitors'] as const)];
  const trifle = (): Partial<Terms> =>
    pick(random, [{}, { pay: 1 }, { disclose: ['spice'] }, { disclose: card() }, { promises: promises() }]);
  return pick<Proposal>(random, [
    { to, gives: trifle(), asks: { pay: some(4) } },
    { to, gives: trifle(), asks: { disclose: holding() } },
    { to, gives: trifle(), asks: { disclose: card() } },
    { to, gives: trifle(), asks: { promises: promises() } },
    { to, gives: { disclose: holding() }, asks: { pay: 2 + some(3) } },
    { to, gives: { disclose: holding() }, asks: { disclose: ['hand', 'traitors'] } },
    { to, gives: { pay: some(3) }, asks: { pay: 1 + some(3) }, text: 'You will not regret it' },
    { to: allyOf(table, seat) ?? to, text: askingForLoan(some(20)) },
  ]);
}

function greedyOffer(view: SeatView, tools: BotTools): Wish | null {
  const moment = `offers ${view.table.turn} ${view.table.phase}`;
  const made = Number(tools.memory?.get(moment) ?? 0);
  for (let tries = 0; tries < TRIES && made < OFFERS_A_PHASE; tries++) {
    const offer = offerOf(greedyProposal(view, () => tools.random()));
    if (!isLegal(view, offer)) continue;
    tools.memory?.set(moment, made + 1);
    return offer;
  }
  return null;
}

const hard = createBot('hard', { offers: 0 });

export const greedy: Bot = {
  interests: hard.interests,
  decide: (view, tools) => hard.decide(view, tools),
  offer: (view, tools) => hard.offer?.(view, tools) ?? greedyOffer(view, tools),
};
