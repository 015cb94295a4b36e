/** CHOAM-23 and CHOAM-24. */
import {
  defineModule,
  distinct,
  exposedToStorm,
  shape,
  stormDistanceFinal,
  stormLosses,
  territoryId,
  territoryName,
  territoryOf,
  withFaction,
  type TableView,
  type TerritoryId,
} from '../../authoring.js';
import { chance, declareEffect, effectAction, tookEffect } from './choam-effects.js';

export const jubbaCloak = defineModule('jubba-cloak', withFaction('choam'));

const cloaked = jubbaCloak.lasting('jubba-cloak');

const cloak = jubbaCloak.step('cloak', shape({ territory: territoryId }), (game, { territory }) => {
  cloaked.begin(game, 'phase', 'choam', territory);
  tookEffect(game, { effect: 'jubba-cloak', seat: 'choam', territory });
});

function threatened(reader: TableView): TerritoryId[] {
  const exposed = stormLosses(reader, exposedToStorm(reader.table), null).filter(({ faction }) => faction === 'choam');
  return distinct(exposed.map(({ location }) => territoryOf(location)));
}

const shelter = chance(jubbaCloak, 'shelter', () => 'Shelter your forces in one territory from the storm?');

effectAction(jubbaCloak, shelter, 'jubba-cloak')
  .repeatable()
  .one('territory', { of: 'territory', options: threatened })
  .does((game, _, { card, territory }) =>
    declareEffect(game, 'jubba-cloak', card, ` in ${territoryName(territory)}`, cloak({ territory })),
  );

jubbaCloak.on(stormDistanceFinal, 'CHOAM-23', (game) => game.next(shelter({})));

jubbaCloak.adjust(stormLosses, 'CHOAM-23', (forces, reader) =>
  forces.filter(({ faction, location }) => !cloaked.holds(reader, faction, territoryOf(location))),
);
