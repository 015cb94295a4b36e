/** BG-3 to BG-5. */
import { z } from 'zod';
import { finalResult, setup } from '../../core/hooks/turn.js';
import type { FactionId } from '../../data/factions.js';
import { withFaction } from '../../data/modules.js';
import { factionName } from '../../data/names.js';
import { below, defineModule, pick } from '../../kernel/index.js';
import type { ConfidenceAccess } from '../../kernel/slices.js';
import { noArgs, seated, shape } from '../../state/atoms.js';
import { othersOf } from '../../state/table.js';

const m = defineModule('prediction', withFaction('bene-gesserit'));
export { m as prediction };

const foretold = shape({ faction: seated, turn: z.int().min(1).max(15) });

export const predicted: ConfidenceAccess<z.infer<typeof foretold>> = m.confidence('prediction', foretold, {
  unknown({ world, view, random }) {
    if (view.seat === 'bene-gesserit' || predicted.get(world)) return;
    const { table } = world;
    predicted.set(
      world,
      { faction: pick(random, othersOf(table, 'bene-gesserit')), turn: 1 + below(random, table.config.turns) },
      ['bene-gesserit'],
    );
  },
});

m.staging('prediction', foretold, (game, given) => {
  if (given) predicted.set(game, given, ['bene-gesserit']);
});

const made = m.event<{ faction: FactionId; turn: number }>(
  'prediction-made',
  'BG-3',
  ({ faction, turn }) => `Bene Gesserit predicted that ${factionName(faction)} would win on turn ${turn}.`,
);

const predict = m.decision('predict', noArgs, { title: 'Predict who will win, and when', who: () => 'bene-gesserit' });

m.action(predict, 'predict', 'Predict')
  .one('faction', { of: 'faction', options: ({ table, seat }) => othersOf(table, seat) })
  .number('turn', { range: ({ table }) => ({ min: 1, max: table.config.turns }) })
  .does((game, seat, { faction, turn }) => {
    predicted.set(game, { faction, turn }, [seat]);
    made(game, { faction, turn }, [seat]);
  });

m.on(setup, 'BG-3', (game) => game.next(predict({})));

m.adjust(finalResult, 'BG-4', (result, game) => {
  const { faction, turn } = predicted.get(game) ?? {};
  const restsOnStrongholds = result.kind === 'strongholds' || result.kind === 'most-strongholds';
  const cameTrue = turn === result.turn && result.winners.some((winner) => winner === faction);
  return restsOnStrongholds && cameTrue
    ? { winners: ['bene-gesserit'], turn: result.turn, kind: 'prediction' }
    : result;
});
