import {
  confided,
  dealsOf,
  Game,
  isEvent,
  load,
  locationInfo,
  save,
  statusOf,
  type Action,
  type FactionId,
  type ScenarioDescription,
} from '@arrakis/engine';
import { describe, expect, test } from 'vitest';
import { createBot, playOn, type Bot } from '../../index.js';
import { hazardAt } from '../../knowledge/hazards.js';
import { range } from '../../knowledge/lists.js';
import { greedy } from '../../testing/greedy.js';
import { mustApply, playOut, positionAt, randomTable, toolsFor } from '../../testing/play.js';
import { betrayalChance } from '../beliefs.js';
import { offerOf, type Proposal } from './proposal.js';

const hard = createBot('hard');
const offerBy = (game: Game, seat: FactionId, bot = hard) => bot.offer!(game.view(seat), toolsFor(game, seat, 'seed'));
const decisionOf = (game: Game, seat: FactionId) => hard.decide(game.view(seat), toolsFor(game, seat, 'seed'));

/** Plays all that a bot has to say just now. */
function talk(game: Game, seat: FactionId, bot = hard): Action[] {
  const action = offerBy(game, seat, bot);
  if (!action) return [];
  mustApply(game, seat, action);
  return [action, ...talk(game, seat, bot)];
}

const offersOf = (game: Game, seat: FactionId, bot = hard) =>
  talk(game, seat, bot).filter(({ type }) => type === 'offer-deal');

/** 'accepted', or the reason given. */
function answerTo(game: Game, from: FactionId, proposal: Proposal): unknown {
  mustApply(game, from, offerOf(proposal));
  const answer = talk(game, proposal.to, createBot('hard', { offers: 0 })).find((action) => action.from === from)!;
  return answer.type === 'accept-deal' ? 'accepted' : answer.reason;
}

const stayOut = (territory: 'arrakeen' | 'carthag' | 'tueks-sietch') => [
  { id: 'ships-to', not: true, territory, amount: 1 },
  { id: 'moves-to', not: true, territory },
];

const TABLE: ScenarioDescription = {
  rules: 'advanced',
  factions: ['emperor', 'guild', 'harkonnen', 'atreides'],
  phase: 'movement',
  spice: { emperor: 25, guild: 10, harkonnen: 10, atreides: 10 },
};

/** The Emperor's go, with every purse counted by all, as it is after a few turns of public payments. */
function tableAt(decision: string, changes: Partial<ScenarioDescription>): Game {
  const game = positionAt({ ...TABLE, ...changes }, 'emperor', decision);
  const { table, secrets } = game.state;
  for (const seat of table.order) {
    const { spice } = secrets[seat]!;
    Object.assign(statusOf(table, seat), { spiceAtLeast: spice, spiceAtMost: spice });
  }
  return new Game(game.state);
}

const shipping = (changes: Partial<ScenarioDescription> = {}) => tableAt('shipment/ship', changes);
const bidding = (changes: Partial<ScenarioDescription> = {}) =>
  tableAt('bidding/bid', { phase: 'bidding', ...changes });

describe('selling what it knows', () => {
  test.each(['hard', 'brutal'])('%s offers the card for auction to those who can bid, dearer to the rich', (name) => {
    const game = bidding({ spice: { ...TABLE.spice, guild: 2 } });
    expect(offersOf(game, 'atreides', createBot(name))).toEqual([
      { type: 'offer-deal', to: 'emperor', disclose: ['auction-card'], theyPay: 2 },
      { type: 'offer-deal', to: 'harkonnen', disclose: ['auction-card'], theyPay: 1 },
    ]);
  });

  test('swift makes no offer, nor does hard with its offers switched off', () => {
    for (const bot of [createBot('swift'), createBot('hard', { offers: 0 })])
      expect(offersOf(bidding(), 'atreides', bot)).toEqual([]);
  });

  test('the offers are the same whatever the card, and the buyer bids by what it bought', () => {
    const [good, bad] = (['crysknife', 'baliset'] as const).map((card) => {
      const game = bidding({ treacheryDeck: [card] });
      const offers = offersOf(game, 'atreides');
      const blind = decisionOf(game, 'emperor').type;
      expect(talk(game, 'emperor')).toEqual([{ type: 'accept-deal', from: 'atreides' }]);
      return { offers, bids: [blind, decisionOf(game, 'emperor').type] };
    });
    expect(good!.offers).toEqual(bad!.offers);
    expect([good!.bids, bad!.bids]).toEqual([
      ['bid', 'bid'],
      ['bid', 'pass'],
    ]);
  });

  test('a storm card is sold to an army in its way, which then knows its fate', () => {
    const factions: FactionId[] = ['emperor', 'fremen', 'guild'];
    const game = shipping({
      factions,
      turn: 2,
      storm: 12,
      spice: { emperor: 10 },
      forces: { emperor: { 'the-great-flat': 8 } },
    });
    const hazard = () => hazardAt(game.view('emperor'), locationInfo('the-great-flat:15'));
    expect(hazard()).toBeCloseTo(2 / 3);
    expect(offersOf(game, 'fremen')).toMatchObject([{ to: 'emperor', disclose: ['storm-card'] }]);
    expect(talk(game, 'emperor')).toEqual([{ type: 'accept-deal', from: 'fremen' }]);
    expect(hazard()).toBe(Number(game.view('fremen').secrets.peeks.storm! >= 3));
  });

  test('traitors that it has bought clear its other leaders of suspicion', () => {
    const game = shipping({ traitors: { guild: ['feyd-rautha'] } });
    const risk = () => betrayalChance(game.view('emperor'), 'hasimir-fenring', 'guild');
    expect(risk()).toBeGreaterThan(0);
    expect(answerTo(game, 'guild', { to: 'emperor', gives: { disclose: ['traitors'] }, asks: { pay: 1 } })).toBe(
      'accepted',
    );
    expect(risk()).toBe(0);
  });
});

describe('stopping a leader', () => {
  const forces = { harkonnen: { carthag: 9, arrakeen: 9, 'tueks-sietch': 2 }, atreides: {}, guild: {} };
  const nearlyWon = () => shipping({ forces });

  test('the richest pays another to attack its weakest stronghold, and the attack is made', () => {
    const game = nearlyWon();
    const [offer, ...others] = offersOf(game, 'emperor');
    expect(offer).toMatchObject({ pay: 4, theyPromise: 'ships-to', theyPromiseTerritory: 'tueks-sietch' });
    expect([...others, ...offersOf(game, 'guild'), ...offersOf(game, 'atreides')]).toEqual([]);
    const hireling = offer!.to as FactionId;
    expect(statusOf(game.state.table, hireling).bribes).toBe(4);
    playOn(game, (seat) => (seat === hireling ? hard : 'passive'), { seed: 'hire', until: 'phase-end' });
    expect(game.state.table.forces).toContainEqual(
      expect.objectContaining({ faction: hireling, location: expect.stringMatching(/^tueks-sietch/) }),
    );
  });

  test('nobody is hired while nobody is near victory', () => {
    expect(offersOf(shipping(), 'emperor')).toEqual([]);
  });

  test('the leader can buy neither a promise nor a secret', () => {
    for (const asks of [{ promises: stayOut('tueks-sietch') }, { disclose: ['hand' as const] }])
      expect(answerTo(nearlyWon(), 'harkonnen', { to: 'guild', gives: { pay: 10 }, asks })).toMatch(/near victory/);
  });
});

describe('spice from an ally', () => {
  const allies: Partial<ScenarioDescription> = {
    alliances: [['guild', 'harkonnen']],
    spice: { ...TABLE.spice, guild: 10, harkonnen: 0 },
  };

  test('a poor ally asks, and the lender leaves that spice unspent', () => {
    const game = shipping(allies);
    expect(offersOf(game, 'harkonnen')).toEqual([{ type: 'offer-deal', to: 'guild', text: 'Lend me 5 spice' }]);
    expect(talk(game, 'guild').map(({ type }) => type)).toEqual(['allowance', 'accept-deal']);
    const until = () => game.view('harkonnen').prompt?.decision === 'shipment/ship';
    playOn(game, (seat) => (seat === 'guild' ? hard : 'passive'), { seed: 'loan', until });
    expect(game.view('harkonnen').shared.allyFunds).toBeGreaterThanOrEqual(5);
  });

  test.each([
    ['Could you spare me 3 spice?', /accepted/],
    ['lend me 9', /not lend as much as 9/],
    ['Attack Arrakeen', /such as ‘Lend me 5 spice’/],
  ])('a person who writes "%s" is answered', (text, answer) => {
    expect(answerTo(shipping(allies), 'harkonnen', { to: 'guild', text })).toMatch(answer);
  });

  test('a request that goes unanswered is withdrawn once the asker has shipped', () => {
    const game = shipping(allies);
    talk(game, 'harkonnen');
    while (game.view('atreides').prompt?.decision !== 'shipment/ship')
      mustApply(game, game.asked[0]!, { type: 'pass' });
    expect(talk(game, 'harkonnen')).toContainEqual({ type: 'withdraw-deal', to: 'guild' });
  });
});

describe('declining', () => {
  test('it names a price that it then takes, and neither depends on what it holds', () => {
    const [armed, unarmed] = [['lasgun', 'shield'] as const, ['baliset', 'kulon'] as const].map((hand) => {
      const game = shipping({ hands: { guild: [...hand] } });
      const bid = (pay: number) =>
        answerTo(game, 'emperor', { to: 'guild', gives: { pay }, asks: { disclose: ['hand'] } });
      return [bid(1), bid(3), bid(4)];
    });
    const quote = 'I will not show my secrets for that. My price is 4 spice.';
    expect(armed).toEqual([quote, quote, 'accepted']);
    expect(unarmed).toEqual(armed);
  });

  test('it pays no protection money, but swaps one safe conduct for another', () => {
    const game = shipping({ forces: { harkonnen: { carthag: 1 }, atreides: { arrakeen: 1 } } });
    const gives = { promises: stayOut('arrakeen') };
    expect(answerTo(game, 'harkonnen', { to: 'atreides', gives, asks: { pay: 1 } })).toMatch(/not pay 1 spice/);
    const pact = { to: 'atreides', gives: { ...gives, pay: 1 }, asks: { promises: stayOut('carthag') } } as const;
    expect(answerTo(game, 'harkonnen', pact)).toBe('accepted');
    const more = { to: 'atreides', gives: { pay: 8 }, asks: { promises: stayOut('tueks-sietch') } } as const;
    expect(answerTo(game, 'harkonnen', more)).toMatch(/my word on one thing already/);
  });

  test('it pays once for a secret, and only so much in a turn', () => {
    const game = shipping({
      hands: { harkonnen: ['baliset', 'kulon', 'shield', 'snooper'] },
      traitors: { harkonnen: ['caid', 'burseg'] },
    });
    const sell = (what: 'hand' | 'traitors', pay: number) =>
      answerTo(game, 'harkonnen', { to: 'emperor', gives: { disclose: [what] }, asks: { pay } });
    expect([sell('hand', 2), sell('hand', 1), sell('traitors', 2)]).toEqual([
      'accepted',
      'I will not pay 1 spice for that.',
      'I have paid you enough for this turn.',
    ]);
  });

  test('it gives no spice now for as much later, however poor it looks', () => {
    const game = shipping();
    statusOf(game.state.table, 'emperor').spiceAtLeast = 0;
    expect(answerTo(game, 'guild', { to: 'emperor', gives: { pay: 3 }, asks: { pay: 3 } })).toMatch(/not pay 3 spice/);
  });

  test('it stops listening to a haggler, also after a save and a load', () => {
    const game = shipping();
    range(1, 5).forEach(() => answerTo(game, 'emperor', { to: 'guild', asks: { pay: 1 } }));
    const loaded = load(save(game.state));
    const again = new Game(loaded.ok ? loaded.state : expect.unreachable());
    const generous: Proposal = { to: 'guild', gives: { pay: 20 }, asks: { disclose: ['spice'] } };
    expect(answerTo(again, 'emperor', generous)).toMatch(/heard enough/);
    expect(confided(again.view('atreides'), 'dealings', 'emperor guild')).toBeUndefined();
  });
});

test('one who declines hears nothing from that bot for two turns, and then for four', () => {
  const game = bidding({ factions: ['emperor', 'atreides'], spice: { emperor: 25 }, turn: 1 });
  const passive = createBot('passive');
  const asked: number[] = [];
  const person: Bot = {
    decide: passive.decide,
    offer(view) {
      if (dealsOf(view).length === 0) return null;
      asked.push(view.table.turn);
      return { type: 'decline-deal', from: 'atreides' };
    },
  };
  playOn(game, (seat) => (seat === 'atreides' ? { decide: passive.decide, offer: hard.offer } : person), {
    seed: 'no',
  });
  expect(asked).toEqual([1, 4, 9]);
});

test('a run of greedy offers wins next to no spice, and no hand, traitor or promise for a trifle', () => {
  let [offered, netted] = [0, 0];
  for (const seed of ['greed/1', 'greed/2']) {
    const config = randomTable(seed, 6, 3);
    const isGreedy = (seat: FactionId) => config.factions.indexOf(seat) < 3;
    const game = Game.create(config, seed);
    const apply = game.apply.bind(game);
    game.apply = (seat, action) => {
      const outcome = apply(seat, action);
      for (const event of outcome.ok ? outcome.events : []) {
        if (isEvent(event, 'deal-offered')) offered += Number(isGreedy(seat));
        if (!isEvent(event, 'deal-made') || !isGreedy(event.data.from)) continue;
        const { from, to, gives, asks } = event.data;
        if (statusOf(game.state.table, from).ally === to) continue;
        netted += asks.pay - gives.pay;
        if (asks.promises.length > 0 || asks.disclose.includes('traitors'))
          expect(gives.promises.length + gives.disclose.length).toBeGreaterThan(0);
      }
      return outcome;
    };
    playOut(game, (seat) => (isGreedy(seat) ? greedy : hard), seed);
  }
  expect(offered).toBeGreaterThan(100);
  expect(netted).toBeLessThan(0.03 * offered);
});
