/** Placing and triggering Terror tokens (MORI-3, MORI-10 to MORI-12), and Enemy of My Enemy (MORI-21 to MORI-23). */
import { z } from 'zod';
import {
  areEnemies,
  arrived,
  cancellable,
  canUse,
  defineModule,
  factionName,
  formAlliance,
  isEntry,
  mayAlly,
  mentatPowers,
  MOBILE_STRONGHOLD,
  seated,
  settle,
  shape,
  strongholdsOf,
  territoryId,
  territoryName,
  territoryOf,
  titled,
  withFaction,
  type FactionId,
  type TableView,
  type TerritoryId,
} from '../../authoring.js';
import {
  declareTerrorPlacement,
  moveTerror,
  setsOffTerror,
  terrorAt,
  terrorCount,
  terrorFaces,
  terrorIn,
  terrorPlacement,
  turnTerrorUp,
  type TerrorToken,
} from '../../mechanisms/terror-tokens.js';
import { strike } from './terror-effects.js';

export const terrorRules = defineModule('terror', withFaction('moritani'));

function openStrongholds({ table }: TableView): TerritoryId[] {
  return strongholdsOf(table).filter((each) => each !== MOBILE_STRONGHOLD && terrorCount(table, each) === 0);
}

terrorRules
  .action(terrorPlacement, 'place-terror', 'Place a token from your supply')
  .one('token', { of: 'word', options: (view) => terrorAt(view, null) })
  .one('to', { of: 'territory', label: 'Stronghold', options: openStrongholds })
  .does((game, _seat, { token, to }) => declareTerrorPlacement(game, token, to));

terrorRules
  .action(terrorPlacement, 'move-terror', 'Move a placed token')
  .one('token', {
    of: 'word',
    options: ({ secrets }) => terrorFaces.of(secrets).flatMap(({ token, at }) => (at ? [token] : [])),
  })
  .one('to', { of: 'territory', label: 'Stronghold', options: openStrongholds })
  .does((game, _seat, { token, to }) => declareTerrorPlacement(game, token, to));

terrorRules.on(mentatPowers, 'MORI-3', (game, { seat }) => {
  if (seat === 'moritani') game.next(terrorPlacement({}));
});

const entry = shape({ entrant: seated, territory: territoryId });

/** A `refused` offer leaves Moritani no choice but to reveal; a `cancelled` one bars another for this entry. */
const react = terrorRules.decision('react', entry.extend({ offer: z.enum(['open', 'refused', 'cancelled']) }), {
  title: (_, { entrant, territory, offer }) =>
    offer === 'refused'
      ? `${factionName(entrant)} refused: reveal a Terror token in ${territoryName(territory)}`
      : `${factionName(entrant)} entered ${territoryName(territory)}. Use your Terror token?`,
  who: ({ table }, { entrant, territory }) =>
    terrorCount(table, territory) > 0 && areEnemies(table, 'moritani', entrant) ? 'moritani' : null,
});

terrorRules.on(arrived, 'MORI-10', (game, journey) => {
  const territory = territoryOf(journey.to);
  if (terrorCount(game.table, territory) > 0 && isEntry(journey) && setsOffTerror(game, true, journey))
    game.next(react({ entrant: journey.seat, territory, offer: 'open' }));
});

const revealed = terrorRules.event<{ token: TerrorToken; territory: TerritoryId; entrant: FactionId }>(
  'terror-revealed',
  'MORI-11',
  ({ token, territory, entrant }) =>
    `Moritani revealed ${titled(token)} in ${territoryName(territory)} against ${factionName(entrant)}.`,
);

terrorRules
  .action(react, 'reveal-terror', 'Reveal it')
  .one('token', {
    of: 'word',
    options: (view, _, { territory }) => terrorAt(view, territory),
    default: (view, _, { territory }) => terrorAt(view, territory)[0] ?? 'assassination',
  })
  .does((game, _seat, { token }, { entrant, territory, offer }) => {
    turnTerrorUp(game, token);
    revealed(game, { token, territory, entrant });
    strike(game, token, { entrant, territory });
    game.next(settle({}), react({ entrant, territory, offer: offer === 'refused' ? 'open' : offer }));
  });

terrorRules
  .action(react, 'pass', 'Leave it face down')
  .when((_, { offer }) => offer !== 'refused')
  .does();

const answer = terrorRules.decision('answer', entry, {
  title: 'Ally with Moritani, or have its Terror token revealed?',
  who: (_, { entrant }) => entrant,
});

const offered = terrorRules.event<{ to: FactionId }>(
  'enemy-of-my-enemy',
  'MORI-21',
  ({ to }) => `Moritani offered ${factionName(to)} an alliance in place of its Terror token.`,
);
const refused = terrorRules.event<{ seat: FactionId }>(
  'moritani-refused',
  'MORI-23',
  ({ seat }) => `${factionName(seat)} refused the alliance with Moritani.`,
);

terrorRules
  .action(react, 'offer-alliance', 'Offer an alliance instead')
  .when(
    (view, { entrant, offer }) =>
      offer === 'open' && entrant !== 'ecaz' && canUse(view, 'enemy-of-my-enemy') && mayAlly(view, 'moritani', entrant),
  )
  .does((game, _seat, _, { entrant, territory }) => {
    offered(game, { to: entrant });
    game.next(
      cancellable({
        power: 'enemy-of-my-enemy',
        detail: `an alliance with ${factionName(entrant)}`,
        proceed: [answer({ entrant, territory })],
        otherwise: [react({ entrant, territory, offer: 'cancelled' })],
      }),
    );
  });

terrorRules.action(answer, 'accept-alliance', 'Accept').does((game, seat, _, { territory }) => {
  for (const token of terrorIn(game, territory)) moveTerror(game, token, null, 'MORI-22');
  game.next(formAlliance({ seats: ['moritani', seat] }));
});

terrorRules.action(answer, 'pass', 'Refuse').does((game, seat, _, { territory }) => {
  refused(game, { seat });
  game.next(react({ entrant: seat, territory, offer: 'refused' }));
});
