/** BG-3 to BG-5. */
import { z } from 'zod';
import { finalResult, setup } from '../../core/hooks/turn.js';
import { addFact } from '../../core/talk/statements/catalogue.js';
import type { FactionId } from '../../data/factions.js';
import { must } from '../../data/ids.js';
import { withFaction } from '../../data/modules.js';
import { factionName } from '../../data/names.js';
import { below, defineModule, pick, type Play, type Sampling, type TableView } from '../../kernel/index.js';
import type { ConfidenceAccess } from '../../kernel/slices.js';
import { noArgs, seated, shape } from '../../state/atoms.js';
import { othersOf } from '../../state/table.js';

const m = defineModule('prediction', withFaction('bene-gesserit'));
export { m as prediction };

const foretold = shape({ faction: seated, turn: z.int().min(1).max(15) });

type Foretold = z.infer<typeof foretold>;

export const predicted: ConfidenceAccess<Foretold> = m.confidence('prediction', foretold, { unknown: guess });

/** Keeps any part that is given. */
function guess({ world, view, random }: Sampling, kept: Partial<Foretold> = {}): void {
  if (view.seat === 'bene-gesserit' || predicted.get(view)) return;
  const { table } = world;
  const anew = { faction: pick(random, othersOf(table, 'bene-gesserit')), turn: 1 + below(random, table.config.turns) };
  predicted.set(world, { ...anew, ...kept }, ['bene-gesserit']);
}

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

const predictionIn = (game: Play): Foretold => must(predicted.get(game), 'a prediction');
const askable = (_: TableView, seat: FactionId): boolean => seat === 'bene-gesserit';
const verb = (truth: boolean): string => (truth ? 'predicted' : 'did not predict');

addFact(m, {
  id: 'predicted-faction',
  askable,
  blanks: { faction: ({ table }) => othersOf(table, 'bene-gesserit') },
  words: ({ faction }, truth) => `${verb(truth)} ${factionName(faction)}`,
  isTrue: (game, _, { faction }) => predictionIn(game).faction === faction,
  arrange: (sampling) => guess(sampling, { turn: predictionIn(sampling.world).turn }),
});

addFact(m, {
  id: 'predicted-turn-between',
  askable,
  blanks: {
    amount: ({ table }) => ({ min: 1, max: table.config.turns }),
    upTo: ({ table }, _, { amount = 1 }) => ({ min: amount, max: table.config.turns }),
  },
  words: ({ amount, upTo }, truth) =>
    `${verb(truth)} ${amount === upTo ? `turn ${upTo}` : `a turn from ${amount} to ${upTo}`}`,
  isTrue: (game, _, { amount, upTo }) => predictionIn(game).turn >= amount && predictionIn(game).turn <= upTo,
  arrange: (sampling) => guess(sampling, { faction: predictionIn(sampling.world).faction }),
});
