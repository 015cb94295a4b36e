import { expect, test } from 'vitest';
import { FACTION_IDS } from '../data/factions.js';
import { legalModules } from '../data/modules.js';
import { pick, randomStream, shuffle } from '../kernel/random.js';
import { Game } from './game.js';
import { randomAction } from './playing.js';
import { load, loadStepwise, save } from './save.js';

function* stepwiseGame(seed: string) {
  const random = randomStream(seed);
  const factions = shuffle(random, [...FACTION_IDS]).slice(0, 6);
  const config = { rules: 'advanced' as const, factions, modules: legalModules('advanced'), turns: 4 };
  const game = Game.create(config, seed, { stepwise: true });
  const plain = Game.create(config, seed);
  const events = [game.takeEvents(), plain.takeEvents()];
  while (!game.result) {
    yield { game, random };
    const [seat] = game.asked;
    if (!seat) {
      events[0]!.push(...game.passOver());
      continue;
    }
    const view = game.view(seat);
    const { optional } = view.prompt!;
    const interruption = optional.length > 0 && random() < 0.1 && randomAction(view, random, pick(random, optional));
    const action = structuredClone(interruption || randomAction(view, random));
    for (const [index, each] of (game.askingForShow ? [game] : [game, plain]).entries()) {
      const outcome = each.apply(seat, action);
      if (!outcome.ok) throw new Error(outcome.error.message);
      events[index]!.push(...outcome.events);
    }
  }
  expect(save(game.state)).toBe(save(plain.state));
  expect(events[0]).toEqual(events[1]);
}

test('INFO-8: whatever a seat can play in private, public facts allow, and halting to ask changes nothing', () => {
  const decisions = new Set<string>();
  for (let seed = 0; seed < 16; seed++) {
    for (const { game } of stepwiseGame(`chance-${seed}`)) {
      const { chance } = game;
      for (const seat of chance ? game.asked : []) {
        const { actions, optional, decision, title } = game.view(seat).prompt!;
        const { timed, free } = chance!.playsOf(seat);
        const answers = actions.filter((type) => type !== 'pass' && !optional.includes(type));
        expect(timed, decision!).toEqual(expect.arrayContaining(answers));
        const canPlay = answers.length > 0 || free.some((type) => optional.includes(type));
        expect(canPlay, decision!).toBe(!game.askingForShow);
        expect(chance!.titleFor(seat)).toBe(title);
        decisions.add(decision!);
      }
    }
  }
  expect(decisions.size).toBeGreaterThan(25);
});

test('a game halted at a question that asks nobody is no ordinary save, but a host can load it', () => {
  let halts = 0;
  for (const { game, random } of stepwiseGame('halted')) {
    if (game.asked.length > 0 || random() > 0.1) continue;
    halts++;
    expect(loadStepwise(save(game.state))).toEqual({ ok: true, state: game.state });
    expect(load(save(game.state))).toMatchObject({ ok: false, error: { path: 'hidden.stack' } });
  }
  expect(halts).toBeGreaterThan(10);
});
