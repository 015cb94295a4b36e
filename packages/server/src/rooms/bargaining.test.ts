import { scenario } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { scratchDatabase, seedRoom, serve } from '../testing/site.js';

test('a bot tells the person who made an offer, and nobody else, why it declines', async () => {
  const database = scratchDatabase();
  const state = scenario({ factions: ['emperor', 'fremen', 'guild'], phase: 'movement' });
  const seeded = await seedRoom(database, state, { people: ['emperor', 'fremen'], bot: 'hard' });
  const { emperor, fremen } = await (await serve({ database })).seat(seeded);
  expect(await emperor.act({ type: 'offer-deal', to: 'guild', theyDisclose: ['spice'] })).toEqual({ ok: true });
  await expect.poll(() => emperor.frames.join(), { timeout: 60_000 }).toContain('My price is 1 spice');
  await fremen.drained();
  expect(fremen.frames.join()).not.toContain('My price');
});
