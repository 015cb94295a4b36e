/** Placing and triggering Ambassadors (ECAZ-4 to ECAZ-11, ECAZ-53, ECAZ-59, ECAZ-62). */
import {
  allyOf,
  areEnemies,
  arrived,
  cancellable,
  canUse,
  defineModule,
  factionName,
  forcesIn,
  freeSpice,
  inStorm,
  isEntry,
  locationsOf,
  must,
  narrowSpice,
  noArgs,
  partingRefusal,
  payFee,
  phaseEnd,
  quoteFee,
  refuse,
  seated,
  settle,
  shape,
  sideOf,
  strongholdsOf,
  territoryId,
  territoryName,
  territoryOf,
  withFaction,
  type FactionId,
  type Fee,
  type Frame,
  type Table,
  type TableView,
  type TerritoryId,
} from '../../authoring.js';
import { useEffect } from './ambassador-effects.js';
import {
  ambassador,
  ambassadorIn,
  ambassadors,
  postAmbassador,
  renewSet,
  spendAmbassador,
  type Ambassador,
} from './ambassador-tokens.js';

export const ambassadorsRules = defineModule('ambassadors', withFaction('ecaz'));

/** Once for each token placed in this phase. */
const placedNow = ambassadorsRules.lasting('ambassador-placed');

/** ECAZ-4. */
const ambassadorPrice = (reader: TableView): number => placedNow.values(reader).length + 1;

/** ECAZ-5. */
function openPosts(table: Table): TerritoryId[] {
  return strongholdsOf(table).filter(
    (territory) =>
      !ambassadorIn(table, territory) && !locationsOf(territory).some((location) => inStorm(table, location)),
  );
}

const placement = ambassadorsRules.decision('place', noArgs, {
  title: (view) => `Place an Ambassador for ${ambassadorPrice(view)} spice?`,
  who: (game) =>
    canUse(game, 'ambassador-placement') &&
    ambassadors.of(game.table).supply.length > 0 &&
    openPosts(game.table).length > 0
      ? 'ecaz'
      : null,
  pass: 'Place no more',
});

const placed = ambassadorsRules.event<{ token: Ambassador; territory: TerritoryId }>(
  'ambassador-placed',
  'ECAZ-4',
  ({ token, territory }) => `Ecaz placed the ${factionName(token)} Ambassador in ${territoryName(territory)}.`,
);

const FEE: Fee = { purpose: 'ambassador', rule: 'ECAZ-4' };

const post = ambassadorsRules.step(
  'post',
  shape({ token: ambassador, territory: territoryId }),
  (game, { token, territory }) => {
    const price = ambassadorPrice(game);
    if (freeSpice(game.secrets('ecaz')) < price) return;
    postAmbassador(game.table, token, territory);
    placedNow.begin(game, 'phase');
    placed(game, { token, territory });
    payFee(game, 'ecaz', price, FEE);
  },
);

ambassadorsRules
  .action(placement, 'place-ambassador', 'Place an Ambassador')
  .repeatable()
  .one('token', {
    of: 'faction',
    label: 'Ambassador',
    options: ({ table }) => ambassadors.of(table).supply,
    refuse: (view) => {
      const price = ambassadorPrice(view);
      return price > freeSpice(view.secrets)
        ? refuse('cannot-pay', () => `That costs ${price} spice and you have ${freeSpice(view.secrets)}`)
        : partingRefusal(view, { spice: price });
    },
  })
  .one('territory', { of: 'territory', label: 'Stronghold', options: ({ table }) => openPosts(table) })
  .quoted((view) => quoteFee(view, ambassadorPrice(view), FEE))
  .does((game, seat, { token, territory }) => {
    const detail = `the ${factionName(token)} Ambassador in ${territoryName(territory)}`;
    narrowSpice(game.table, seat, { least: ambassadorPrice(game) });
    game.next(
      cancellable({ power: 'ambassador-placement', detail, lasts: 'turn', proceed: [post({ token, territory })] }),
    );
  });

ambassadorsRules.on(phaseEnd, 'ECAZ-4', (game) => {
  if (game.table.phase === 'revival') game.next(placement({}));
});

const trigger = ambassadorsRules.decision('trigger', shape({ entrant: seated, territory: territoryId }), {
  title: ({ table }, { entrant, territory }) =>
    `${factionName(entrant)} entered ${territoryName(territory)}. Trigger the ${factionName(ambassadorIn(table, territory) ?? 'ecaz')} Ambassador?`,
  who: ({ table }, { territory }) => (ambassadorIn(table, territory) ? 'ecaz' : null),
  pass: 'Leave it there',
});

ambassadorsRules.on(arrived, 'ECAZ-7', (game, journey) => {
  const { table } = game;
  const { seat: entrant, to, how } = journey;
  const territory = territoryOf(to);
  const token = ambassadorIn(table, territory);
  if (!token || token === entrant || !areEnemies(table, 'ecaz', entrant) || !isEntry(journey)) return;
  const asAdvisors = how === 'advisor' || forcesIn(table, territory, entrant).some(({ kind }) => kind === 'advisor');
  if (!asAdvisors) game.next(trigger({ entrant, territory }));
});

const triggered = ambassadorsRules.event<{
  token: Ambassador;
  territory: TerritoryId;
  entrant: FactionId;
  beneficiary: FactionId;
}>(
  'ambassador-triggered',
  'ECAZ-9',
  ({ token, territory, beneficiary }) =>
    `Ecaz triggered the ${factionName(token)} Ambassador in ${territoryName(territory)}${beneficiary === 'ecaz' ? '' : ` for ${factionName(beneficiary)}`}.`,
);

ambassadorsRules
  .action(trigger, 'trigger-ambassador', 'Trigger it')
  .one<'beneficiary', FactionId>('beneficiary', {
    of: 'faction',
    when: (view) => allyOf(view.table, 'ecaz') !== null && canUse(view, 'ally-ambassador'),
    default: 'ecaz',
    options: ({ table }) => sideOf(table, 'ecaz'),
  })
  .does((game, _seat, { beneficiary }, { entrant, territory }) => {
    const token = must(ambassadorIn(game.table, territory), 'an Ambassador');
    const effectFor = (seat: FactionId): Frame => useEffect({ token, seat, entrant });
    spendAmbassador(game.table, token);
    triggered(game, { token, territory, entrant, beneficiary });
    game.next(
      beneficiary === 'ecaz'
        ? effectFor('ecaz')
        : cancellable({
            power: 'ally-ambassador',
            detail: `the ${factionName(token)} Ambassador for ${factionName(beneficiary)}`,
            proceed: [effectFor(beneficiary)],
            otherwise: [effectFor('ecaz')],
          }),
      settle({}),
      renewSet({}),
    );
  });
