/** The Advanced Fremen and the storm (STORM-6, FRE-15, FRE-19, FRE-20). */
import { z } from 'zod';
import { arrived } from '../../core/movement/arrival.js';
import { tokenBuckets, tokensIn } from '../../core/force-fields.js';
import { stormDistanceFinal, stormLosses, stormMoved } from '../../core/hooks/storm.js';
import { destroy } from '../../core/losses.js';
import { peek } from '../../core/peeks.js';
import { cancellable } from '../../core/powers.js';
import { inStorm } from '../../core/presence.js';
import { exposedToStorm } from '../../core/storm.js';
import { withAdvanced } from '../../data/modules.js';
import { locationName } from '../../data/names.js';
import { defineModule, pick, pickWith, type Play } from '../../kernel/index.js';
import { locationId, noArgs, shape, tokens, type ForceGroup, type Tokens } from '../../state/atoms.js';
import { pickTokens, tokenCount, tokensOf } from '../../state/forces.js';
import { distinct } from '../../state/lists.js';
import type { Table } from '../../state/table.js';

const m = defineModule('storm-lore', withAdvanced('fremen'));
export { m as stormLore };

const STORM_CARDS = [1, 2, 3, 4, 5, 6];

m.on(stormMoved, 'STORM-6', ({ hidden }) => {
  hidden.stormCard = pickWith(hidden, 'storm', STORM_CARDS);
});

m.sampler('unknown', ({ world: { table, hidden }, random }) => {
  if (table.storm !== null && table.stormDistance === null) hidden.stormCard ??= pick(random, STORM_CARDS);
});

const seeCard = m.step('see-card', noArgs, (game) => peek(game, 'fremen', 'storm', 'FRE-15'));

m.on(stormMoved, 'FRE-15', (game) => game.next(cancellable({ power: 'storm-foresight', proceed: [seeCard({})] })));

m.staging('stormCard', z.int().min(1).max(6), (game, card) => {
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

const chooseHalf = m.decision('choose-losses', halfLoss, {
  title: (_, { location, caught }) => `Choose ${half(caught)} forces to lose to the storm in ${locationName(location)}`,
  who: () => 'fremen',
});

m.action(chooseHalf, 'lose-forces', 'Lose these forces')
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
const weathered = m.lasting('storm-weathered');

const weather = m.step('weather', noArgs, (game) => {
  const forces = exposed(game.table);
  const losses = distinct(forces.map(({ location }) => location)).map((location) => ({
    location,
    caught: tokensOf(forces.filter((group) => group.location === location)),
    rule: 'FRE-19',
  }));
  weathered.begin(game, 'phase');
  for (const loss of losses) loseHalf(game, loss);
});

m.on(stormDistanceFinal, 'FRE-19', (game) => {
  if (exposed(game.table).length > 0) game.next(cancellable({ power: 'storm-survival', proceed: [weather({})] }));
});

m.adjust(stormLosses, 'FRE-19', (forces, reader) =>
  weathered.holds(reader) ? forces.filter(({ faction }) => faction !== 'fremen') : forces,
);

m.on(arrived, 'FRE-20', (game, { seat, how, to, forces }) => {
  if (seat === 'fremen' && how === 'shipment' && inStorm(game.table, to))
    loseHalf(game, { location: to, caught: tokensOf(forces), rule: 'FRE-20' });
});
