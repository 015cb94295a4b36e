/** The half loss that the Advanced Fremen take from the storm, however they meet it (FRE-19, FRE-20). */
import { z } from 'zod';
import {
  defineModule,
  destroy,
  locationId,
  locationName,
  pickTokens,
  shape,
  tokenBuckets,
  tokenCount,
  tokens,
  tokensIn,
  withAdvanced,
  type Play,
  type Tokens,
} from '../authoring.js';

export const stormLore = defineModule('storm-lore', withAdvanced('fremen'));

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

export function loseHalf(game: Play, loss: HalfLoss): void {
  const { caught } = loss;
  if (caught.regular > 0 && caught.elite > 0) game.next(chooseHalf(loss));
  else lose(game, loss, { regular: Math.ceil(caught.regular / 2), elite: Math.ceil(caught.elite / 2) });
}
