import { readdirSync, readFileSync } from 'node:fs';
import { createBot } from '@arrakis/bots';
import { FACTION_IDS, Game, load, MODULE_IDS, save, view } from '@arrakis/engine';
import { playOn } from '@arrakis/table';
import { expect, test } from 'vitest';
import { match } from '../lab/match.js';
import { scratch } from '../testing/index.js';
import { dealFrom } from './deal.js';

test('a match from a position deals its unseen cards afresh for each pair, unless told not to', async () => {
  const { at } = scratch();
  const factions = ['emperor', 'harkonnen'];
  const position = { factions, turn: 2, turns: 2, hands: { emperor: ['lasgun'] }, treacheryDeck: ['karama'] };
  async function starts(name, text, more) {
    await match('passive', 'passive', {
      from: at(`${name}.json`, text),
      pairs: 3,
      workers: 1,
      replays: at(name),
      ...more,
    });
    return readdirSync(at(name)).map((file) => JSON.parse(readFileSync(at(`${name}/${file}`), 'utf8')).start);
  }
  const deals = (states) => new Set(states.map(({ hidden }) => hidden.treachery.join())).size;

  const staged = await starts('staged', JSON.stringify(position));
  expect(deals(staged)).toBe(3);
  for (const { hidden, secrets } of staged)
    expect([hidden.treachery.at(-1), secrets.emperor.hand]).toEqual(['karama', ['lasgun']]);
  expect(deals(await starts('saved', save(staged[0])))).toBe(3);
  expect(deals(await starts('same', save(staged[0]), { sameDeal: true }))).toBe(1);
});

test('a save dealt afresh loads, looks the same to every seat, and keeps what they have seen', () => {
  const factions = [...new Set(['atreides', 'ixians', ...FACTION_IDS.slice(6)])].slice(0, 6);
  const game = Game.create({ rules: 'advanced', factions, modules: [...MODULE_IDS], turns: 3 }, 'dealt');
  const bot = createBot('easy');
  const seen = { spice: 0, lot: 0 };
  for (let stop = 0; stop < 8; stop++) {
    let left = 31;
    if (playOn(game, () => bot, { seed: `${stop}`, until: () => left-- === 0 }).result) break;
    const real = game.state;
    const dealt = load(dealFrom({ config: real.table.config, save: save(real), sameDeal: false }, `${stop}`)).state;
    for (const seat of factions) expect(view(dealt, seat)).toEqual(view(real, seat));
    expect(dealt.hidden.spice).not.toEqual(real.hidden.spice);
    expect(dealt.hidden.row.toSorted()).toEqual(real.hidden.row.toSorted());
    const { spice, lot } = real.secrets.atreides.peeks;
    if (spice && ++seen.spice) expect(dealt.hidden.spice.at(-1)).toBe(spice);
    if (lot && ++seen.lot) expect(dealt.hidden.lot).toBe(lot);
  }
  expect(Math.min(seen.spice, seen.lot)).toBeGreaterThan(0);
});
