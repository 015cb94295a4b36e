/** CHOAM-23 and CHOAM-24. */
import { stormDistanceFinal, stormLosses } from '../../core/hooks/storm.js';
import { exposedToStorm } from '../../core/storm.js';
import { territoryOf, type TerritoryId } from '../../data/board.js';
import { withFaction } from '../../data/modules.js';
import { territoryName } from '../../data/names.js';
import { defineModule, type TableView } from '../../kernel/index.js';
import { shape, territoryId } from '../../state/atoms.js';
import { distinct } from '../../state/lists.js';
import { chance, declareEffect, effectAction, tookEffect } from './worthless-effects.js';

const m = defineModule('jubba-cloak', withFaction('choam'));
export { m as jubbaCloak };

const cloaked = m.lasting('jubba-cloak');

const cloak = m.step('cloak', shape({ territory: territoryId }), (game, { territory }) => {
  cloaked.begin(game, 'phase', 'choam', territory);
  tookEffect(game, { effect: 'jubba-cloak', seat: 'choam', territory });
});

function threatened(reader: TableView): TerritoryId[] {
  const exposed = stormLosses(reader, exposedToStorm(reader.table), null).filter(({ faction }) => faction === 'choam');
  return distinct(exposed.map(({ location }) => territoryOf(location)));
}

const shelter = chance(m, 'shelter', () => 'Shelter your forces in one territory from the storm?');

effectAction(m, shelter, 'jubba-cloak')
  .repeatable()
  .one('territory', { of: 'territory', options: threatened })
  .does((game, _, { card, territory }) =>
    declareEffect(game, 'jubba-cloak', card, ` in ${territoryName(territory)}`, cloak({ territory })),
  );

m.on(stormDistanceFinal, 'CHOAM-23', (game) => game.next(shelter({})));

m.adjust(stormLosses, 'CHOAM-23', (forces, reader) =>
  forces.filter(({ faction, location }) => !cloaked.holds(reader, faction, territoryOf(location))),
);
