/** The Advanced Fremen and the storm (STORM-6, FRE-15, FRE-19, FRE-20). */
import { z } from 'zod';
import {
  arrived,
  cancellable,
  defineModule,
  destroy,
  distinct,
  exposedToStorm,
  inStorm,
  locationId,
  locationName,
  noArgs,
  peek,
  pick,
  pickTokens,
  pickWith,
  shape,
  stormDistanceFinal,
  stormLosses,
  stormMoved,
  tokenBuckets,
  tokenCount,
  tokens,
  tokensIn,
  tokensOf,
  withAdvanced,
  type ForceGroup,
  type Play,
  type Table,
  type Tokens,
} from '../../authoring.js';

export const stormLore = defineModule('storm-lore', withAdvanced('fremen'));

const STORM_CARDS = [1, 2, 3, 4, 5, 6];

stormLore.on(stormMoved, 'STORM-6', ({ hidden }) => {
  hidden.stormCard = pickWith(hidden, 'storm', STORM_CARDS);
});

stormLore.sampler('unknown', ({ world: { table, hidden }, random }) => {
  if (table.storm !== null && table.stormDistance === null) hidden.stormCard ??= pick(random, STORM_CARDS);
});

const seeCard = stormLore.step('see-card', noArgs, (game) => peek(game, 'fremen', 'storm', 'FRE-15'));

stormLore.on(stormMoved, 'FRE-15', (game) =>
  game.next(cancellable({ power: 'storm-foresight', proceed: [seeCard({})] })),
);

stormLore.staging('stormCard', z.int().min(1).max(6), (game, card) => {
  game.hidden.stormCard = card ?? game.hidden.stormCard;
  peek(game, 'fremen', 'storm', 'FRE-15');
});

/** Half of `caught`, rounded up, die. */
const halfLoss = shape({ location: locationId, caught: tokens, rule: z.string() });
type HalfLoss = z.infer<typeof halfLoss>;

const half = (caught: Tokens): number => Math.ceil(tokenCount(caught) / 2);

function lose(game: Play, { location, rule }: HalfLoss, lost: Tokens): void {
  const there = game.table.forces.filter((group) => group.faction === 'fremen' && group.location === location);
  destroy(game, pickTokens(there, lost), 'storm', rule);
}

const chooseHalf = stormLore.decision('choose-losses', halfLoss, {
  title: (_, { location, caught }) => `Choose ${half(caught)} forces to lose to the storm in ${locationName(location)}`,
  who: () => 'fremen',
});

stormLore
  .action(chooseHalf, 'lose-forces', 'Lose these forces')
  .allocation('forces', {
    of: 'forces',
    over: (_view, _fields, { caught }) => ({ buckets: tokenBuckets(caught), min: half(caught), max: half(caught) }),
  })
  .does((game, _, { forces }, loss) => lose(game, loss, tokensIn(forces)));

function loseHalf(game: Play, loss: HalfLoss): void {
  const { caught } = loss;
  if (caught.regular > 0 && caught.elite > 0) game.next(chooseHalf(loss));
  else lose(game, loss, { regular: Math.ceil(caught.regular / 2), elite: Math.ceil(caught.elite / 2) });
}

const exposed = (table: Table): ForceGroup[] => exposedToStorm(table).filter(({ faction }) => faction === 'fremen');

/** They have taken their half loss, so the moving storm takes no more. */
const weathered = stormLore.lasting('storm-weathered');

const weather = stormLore.step('weather', noArgs, (game) => {
  const forces = exposed(game.table);
  const losses = distinct(forces.map(({ location }) => location)).map((location) => ({
    location,
    caught: tokensOf(forces.filter((group) => group.location === location)),
    rule: 'FRE-19',
  }));
  weathered.begin(game, 'phase');
  for (const loss of losses) loseHalf(game, loss);
});

stormLore.on(stormDistanceFinal, 'FRE-19', (game) => {
  if (exposed(game.table).length > 0) game.next(cancellable({ power: 'storm-survival', proceed: [weather({})] }));
});

stormLore.adjust(stormLosses, 'FRE-19', (forces, reader) =>
  weathered.holds(reader) ? forces.filter(({ faction }) => faction !== 'fremen') : forces,
);

stormLore.on(arrived, 'FRE-20', (game, { seat, how, to, forces }) => {
  if (seat === 'fremen' && how === 'shipment' && inStorm(game.table, to))
    loseHalf(game, { location: to, caught: tokensOf(forces), rule: 'FRE-20' });
});
