/** `pnpm measure:chances [GAMES] [SEED]`: how well `winChances` foresees fresh games of six `hard` with the base factions. */
import { createBot, playOn, winChances, type Bot } from '@arrakis/bots';
import { createGame, FACTION_IDS, Game } from '@arrakis/engine';
import { z } from 'zod';

const MOST = { crossEntropy: 1.55, gap: 0.05 };

const [games, seed] = z
  .tuple([z.coerce.number().int().positive().default(1000), z.string().default('chances')])
  .parse([process.argv[2], process.argv[3]]);
const factions = FACTION_IDS.slice(0, 6);
const hard = createBot('hard');
const tenths = Array.from({ length: 10 }, () => ({ forecasts: 0, expected: 0, won: 0 }));
let [decisions, surprise] = [0, 0];

for (let index = 0; index < games; index++) {
  const forecasts: ReturnType<typeof winChances>[] = [];
  const watched: Bot = {
    ...hard,
    ...(hard.interests && { interests: hard.interests }),
    decide(view, tools) {
      if (view.prompt?.kind !== 'window') forecasts.push(winChances(view));
      return hard.decide(view, tools);
    },
  };
  const game = new Game(createGame({ rules: 'advanced', factions, modules: [] }, `${seed}/${index}`), {
    events: false,
  });
  const winners = playOn(game, watched, { seed: `${seed}/${index}` }).result?.winners ?? [];
  decisions += forecasts.length;
  for (const chances of forecasts) {
    for (const faction of factions) {
      const [chance, share] = [chances[faction] ?? 0, Number(winners.includes(faction)) / winners.length];
      const tenth = tenths[Math.min(9, Math.floor(10 * chance))];
      if (share > 0) surprise -= share * Math.log(chance);
      if (!tenth) continue;
      tenth.forecasts++;
      tenth.expected += chance;
      tenth.won += share;
    }
  }
}

const rows = tenths.map(({ forecasts, expected, won }) => ({
  forecasts,
  expected: expected / forecasts,
  won: won / forecasts,
}));
const gap = Math.max(...rows.map(({ forecasts, expected, won }) => (forecasts > 0 ? Math.abs(expected - won) : 0)));
console.table(
  rows.map(({ forecasts, expected, won }) => ({ forecasts, expected: expected.toFixed(3), won: won.toFixed(3) })),
);
console.log(
  `Cross-entropy ${(surprise / decisions).toFixed(3)} over ${decisions} decisions. Widest gap ${(100 * gap).toFixed(1)} points.`,
);
process.exitCode = Number(surprise / decisions >= MOST.crossEntropy || gap > MOST.gap);
