import { expect, test } from 'vitest';
import { choices, Game, legalActions, legalModules, offeredTypes, randomAction, randomStream, view } from '../index.js';

const MOST = 12;

/** The long way round: field by field through `choices`. False if there are too many. */
function completions(seen, partial, found) {
  const next = choices(seen, partial);
  if (!next) return found.push(partial) <= MOST;
  const { kind, field, min, max, step, except } = next;
  const numbers = () =>
    Array.from({ length: Math.round((max - min) / step) + 1 }, (_, at) => min + at * step).filter(
      (n) => !except.includes(n),
    );
  const values = kind === 'one' ? next.options : kind === 'text' ? [''] : kind === 'number' ? numbers() : null;
  return values?.every((value) => completions(seen, { ...partial, [field]: value }, found)) ?? false;
}

function* positions(factions, seed) {
  const game = Game.create({ rules: 'advanced', factions, modules: legalModules('advanced'), turns: 1 }, seed);
  const random = randomStream(seed);
  for (let [seat] = game.asked; seat; [seat] = game.asked) {
    yield { live: game.view(seat), plain: view(game.state, seat) };
    game.apply(seat, randomAction(game.view(seat), random));
  }
}

const TABLES = [
  ['atreides', 'bene-gesserit', 'emperor', 'harkonnen'],
  ['ixians', 'choam', 'richese', 'moritani'],
];

test('legalActions lists what choices leads to, or gives up where that is too much', () => {
  const seen = { listed: 0, givenUp: 0 };
  for (const factions of TABLES) {
    for (const { live, plain } of positions(factions, 'listing')) {
      for (const type of plain.prompt.actions.filter((each) => each !== 'offer-deal')) {
        const found = [];
        const expected = completions(live, { type }, found) ? found : null;
        expect(legalActions(live, type, MOST), type).toEqual(expected);
        if (expected?.length !== 1) seen[expected ? 'listed' : 'givenUp']++;
      }
      expect(legalActions(live, 'no-such-type', MOST)).toEqual([]);
    }
  }
  expect(Math.min(seen.listed, seen.givenUp)).toBeGreaterThan(15);
});

test("offeredTypes is the wanted part of a prompt's lists, of a live view and of a plain one", () => {
  const wanted = (type) => type.length % 2 === 1;
  for (const { live, plain } of positions(TABLES[0], 'offered')) {
    const expected = { actions: plain.prompt.actions.filter(wanted), optional: plain.prompt.optional.filter(wanted) };
    expect([offeredTypes(live, wanted), offeredTypes(plain, wanted)]).toEqual([expected, expected]);
  }
});
