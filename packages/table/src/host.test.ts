import { Game, randomAction, scenario, type Action, type SeatView } from '@arrakis/engine';
import { expect, test } from 'vitest';
import type { Bot, BotTools, Interests } from './bot.js';
import { Host } from './host.js';
import { playOn } from './play-on.js';
import { FULL_TABLES, PASS } from './testing/positions.js';

/** Plays at random, but passes every window outside the Battle phase. */
function decide(view: SeatView, tools: BotTools): Action {
  const passes = view.prompt!.kind === 'window' && view.table.phase !== 'battle';
  return passes ? PASS : randomAction(view, tools.random)!;
}

test('a bot is not asked what it has declared no interest in, and the game is the same', () => {
  function play(interests?: Interests) {
    const asked = new Set<string>();
    const actions: string[] = [];
    const bot: Bot = {
      interests,
      decide: (view, tools) => (asked.add(`${view.prompt!.kind} ${view.table.phase}`), decide(view, tools)),
      offer: ({ table }) => (asked.add(`offer ${table.phase}`), null),
    };
    const game = Game.create({ ...FULL_TABLES[0]!, turns: 4 }, 'interests', { trace: (id) => actions.push(id) });
    const host = new Host(game, 'interests');
    // The first chance is put to everyone, in case an offer is standing already.
    host.schedule.spokenTo = [];
    for (let call = host.next(); call; call = host.next()) {
      const action = host.consult(call, bot);
      if (action) host.take(call, action);
      else host.decline(call.seat);
    }
    return { state: game.state, actions, asked: [...asked].filter((each) => /^(window|offer)/.test(each)).sort() };
  }
  const [long, short] = [play(), play({ windows: ['battle'], offers: ['bidding'] })];
  expect(long.asked.length).toBeGreaterThan(10);
  expect(short).toEqual({ ...long, asked: ['offer bidding', 'window battle'] });
});

test('a bot that takes offers in some phases only is still asked when it is spoken to, and nobody else is', () => {
  const host = new Host(new Game(scenario({ factions: ['atreides', 'emperor', 'guild'], phase: 'bidding' })), 'talk');
  for (const seat of host.owed()) host.decline(seat);
  host.apply('atreides', { type: 'offer-deal', to: 'guild', pay: 1 });
  expect(host.owed()).toEqual(['guild']);
  expect(host.unasked(host.next()!, { offers: ['battle'] })).toBeUndefined();
  expect(host.unasked(host.next()!, {})).toBeNull();
});

test('a seat’s memory is its own, and lasts from call to call', () => {
  const host = new Host(Game.create(FULL_TABLES[0]!, 'memory'), 'memory');
  const [one, other] = host.game.state.table.order;
  host.toolsFor({ seat: one!, kind: 'decide' }).memory!.set('kept', 1);
  expect(host.toolsFor({ seat: one!, kind: 'offer' }).memory!.get('kept')).toBe(1);
  expect(host.toolsFor({ seat: other!, kind: 'decide' }).memory!.size).toBe(0);
});

test.each([
  ['phase-end', { turn: 2, phase: 'movement' }],
  ['turn-end', { turn: 3 }],
] as const)('a game is played on until the %s', (until, table) => {
  const game = new Game(scenario({ factions: ['atreides', 'emperor', 'guild'], phase: 'bidding' }));
  expect(playOn(game, () => ({ decide }), { seed: 'on', until }).state.table).toMatchObject(table);
});
