/** HOME-101 to HOME-104. */
import { countForces, defineModule, pilesCollected, strongholdsOf, territoryOf } from '../../authoring.js';
import { grummanDecision, shiftTerrorForSpice } from '../../mechanisms/grumman-choice.js';
import { isHigh, isOccupierOrAlly, isPenalised, withWorld } from '../../mechanisms/homeworlds.js';
import { setsOffTerror, terrorAt, terrorCount, terrorFaces } from '../../mechanisms/terror-tokens.js';

const WORLD = 'world:grumman';
const LEAST_ENTRANTS = 3;

export const grumman = defineModule('grumman', withWorld(WORLD));

grumman
  .action(grummanDecision, 'add-terror', 'Add a token to a stronghold that holds one')
  .one('token', { of: 'word', options: (view) => terrorAt(view, null) })
  .one('to', {
    of: 'territory',
    label: 'Stronghold',
    options: ({ table }) => strongholdsOf(table).filter((stronghold) => terrorCount(table, stronghold) > 0),
  })
  .does((game, _, { token, to }) => shiftTerrorForSpice(game, token, to));

grumman
  .action(grummanDecision, 'take-back-terror', 'Take a token back to your supply')
  .one('token', {
    of: 'word',
    options: ({ secrets }) => terrorFaces.of(secrets).flatMap(({ token, at }) => (at ? [token] : [])),
  })
  .does((game, _, { token }) => shiftTerrorForSpice(game, token, null));

grumman.on(pilesCollected, 'HOME-101', (game) => {
  if (isHigh(game.table, WORLD)) game.next(grummanDecision({}));
});

grumman.adjust(setsOffTerror, 'HOME-103', (setsOff, { table }, { forces, to }) => {
  const entering = forces.filter(({ location }) => territoryOf(location) !== territoryOf(to));
  return setsOff && (!isPenalised(table, WORLD) || countForces(entering) >= LEAST_ENTRANTS);
});

grumman.adjust(
  setsOffTerror,
  'HOME-104',
  (setsOff, { table }, { seat }) => setsOff && !isOccupierOrAlly(table, WORLD, seat),
);
