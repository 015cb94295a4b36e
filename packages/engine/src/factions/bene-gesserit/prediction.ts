/** BG-3 to BG-5. */
import { z } from 'zod';
import {
  addFact,
  below,
  defineModule,
  factionName,
  finalResult,
  must,
  noArgs,
  othersOf,
  pick,
  pieces,
  seated,
  setup,
  shape,
  withFaction,
  type ConfidenceAccess,
  type FactionId,
  type Play,
  type Sampling,
  type TableView,
} from '../../authoring.js';

export const prediction = defineModule('prediction', withFaction('bene-gesserit'));

const foretold = shape({ faction: seated, turn: z.int().min(1).max(15) });

type Foretold = z.infer<typeof foretold>;

export const predicted: ConfidenceAccess<Foretold> = prediction.confidence('prediction', foretold, { unknown: guess });

/** Keeps any part that is given. */
function guess({ world, view, random }: Sampling, kept: Partial<Foretold> = {}): void {
  if (view.seat === 'bene-gesserit' || predicted.get(view)) return;
  const { table } = world;
  const anew = { faction: pick(random, othersOf(table, 'bene-gesserit')), turn: 1 + below(random, table.config.turns) };
  predicted.set(world, { ...anew, ...kept }, ['bene-gesserit']);
}

prediction.staging('prediction', foretold, (game, given) => {
  if (given) predicted.set(game, given, ['bene-gesserit']);
});

const made = prediction.event<{ faction: FactionId; turn: number }>(
  'prediction-made',
  'BG-3',
  ({ faction, turn }) => `Bene Gesserit predicted that ${factionName(faction)} would win on turn ${turn}.`,
);

const predict = prediction.decision('predict', noArgs, {
  title: 'Predict who will win, and when',
  who: () => 'bene-gesserit',
});

prediction
  .action(predict, 'predict', 'Predict')
  .one('faction', { of: 'faction', options: ({ table, seat }) => othersOf(table, seat) })
  .number('turn', { range: ({ table }) => ({ min: 1, max: table.config.turns }) })
  .does((game, seat, { faction, turn }) => {
    predicted.set(game, { faction, turn }, [seat]);
    made(game, { faction, turn }, [seat]);
  });

prediction.on(setup, 'BG-3', (game) => game.next(predict({})));

prediction.adjust(finalResult, 'BG-4', (result, game) => {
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

addFact(prediction, {
  id: 'predicted-faction',
  askable,
  blanks: { faction: ({ table }) => othersOf(table, 'bene-gesserit') },
  words: ({ faction }, truth) => `${verb(truth)} ${factionName(faction)}`,
  isTrue: (game, _, { faction }) => predictionIn(game).faction === faction,
  arrange: (sampling) => guess(sampling, { turn: predictionIn(sampling.world).turn }),
});

addFact(prediction, {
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

prediction.contribute(pieces, (view) => {
  const foretold = predicted.get(view);
  if (!foretold) return [];
  const note = `${factionName(foretold.faction)}, turn ${foretold.turn}`;
  return [{ family: 'marker', id: 'prediction', holder: 'bene-gesserit', inSupply: true, note }];
});
