/** HOUSE-20. */
import { allOf, defineModule, locationInfo, spiceCollected, withHouseRule, withModule } from '../../authoring.js';
import { techTrigger, trigger } from '../../mechanisms/tech-tokens.js';

export const productionOnCollection = defineModule(
  'production-on-collection',
  allOf(withHouseRule('production-on-collection'), withModule('tech-tokens')),
);

const TOKEN = 'spice-production';

productionOnCollection.adjust(techTrigger, 'HOUSE-20', (usual, _, token) =>
  token === TOKEN ? { phase: 'collection', exempt: 'fremen' } : usual,
);

productionOnCollection.listen(spiceCollected, 'HOUSE-20', (game, { seat, from }) => {
  if (from !== null && locationInfo(from).onArrakis) trigger(game, TOKEN, seat);
});
