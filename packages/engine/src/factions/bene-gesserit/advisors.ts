/** Advisors and fighters (BG-2, BG-15 to BG-25). */
import { z } from 'zod';
import {
  allyIsInTheWay,
  allyOf,
  arrived,
  cancellable,
  canUse,
  closedToEntry,
  countForces,
  defineModule,
  forcesIn,
  isEntry,
  kindOnArrival,
  locationInfo,
  locationName,
  noArgs,
  occupies,
  phaseStart,
  POLAR_SINK,
  PRINTED_LOCATION_IDS,
  relocate,
  settle,
  setup,
  shape,
  territoryId,
  territoryName,
  territoryOf,
  withAdvanced,
  type Play,
  type PowerId,
  type Table,
  type TableView,
  type TerritoryId,
} from '../../authoring.js';
import { flip, loneAdvisorsWait, mayFightIn, territoriesWithAdvisors } from '../../mechanisms/stance.js';
import { fromReserves } from './spiritual-advisors.js';

const BG = 'bene-gesserit';

export const advisors = defineModule('advisors', withAdvanced(BG));

const othersAreIn = (table: Table, territory: TerritoryId): boolean =>
  forcesIn(table, territory).some(({ faction }) => faction !== BG);
const advisesIn = (table: Table, territory: TerritoryId): boolean =>
  table.forces.some(({ kind, location }) => kind === 'advisor' && territoryOf(location) === territory);
const canAdviseIn = (table: Table, territory: TerritoryId): boolean =>
  territory !== POLAR_SINK && othersAreIn(table, territory);

const start = advisors.decision('start', noArgs, { title: 'Place your starting force', who: () => BG });
const placed = advisors.event<{ location: string }>(
  'advisor-placed',
  'BG-2',
  ({ location }) => `Bene Gesserit placed its starting force in ${locationName(location)}.`,
);

advisors
  .action(start, 'place-advisor', 'Place')
  .one('to', { of: 'location', options: PRINTED_LOCATION_IDS })
  .does((game, _, { to }) => {
    const { table } = game;
    for (const group of fromReserves(table, 1))
      relocate(table, group, to, canAdviseIn(table, territoryOf(to)) ? 'advisor' : 'regular');
    placed(game, { location: to });
  });

advisors.on(setup, 'BG-2', (game) => game.next(start({})));

/** BG-8, BG-17 and BG-18. */
advisors.adjust(kindOnArrival, 'BG-17', (kind, { table }, { journey: { seat, to, how, forces } }) => {
  const { territory, onArrakis } = locationInfo(to);
  if (seat !== BG || !onArrakis || territory === POLAR_SINK) return kind;
  const [present] = forcesIn(table, territory, BG);
  if (present) return present.kind;
  return how === 'advisor' || (forces.every((group) => group.kind === 'advisor') && othersAreIn(table, territory))
    ? 'advisor'
    : 'regular';
});

advisors.adjust(closedToEntry, 'BG-20', (closed, { table }, { seat, territory, advisors: areAdvisors, passing }) => {
  return closed && !(seat === BG && (areAdvisors || (!passing && advisesIn(table, territory))));
});

/** By territory. */
const lockedAdvisors = advisors.lasting('advisors-locked');

advisors.on(arrived, 'BG-19', (game, { seat, to, how, forces }) => {
  const territory = territoryOf(to);
  if (seat !== BG || !advisesIn(game.table, territory) || lockedAdvisors.holds(game, BG, territory)) return;
  const wereLocked = forces.some(
    ({ kind, location }) => kind === 'advisor' && lockedAdvisors.holds(game, BG, territoryOf(location)),
  );
  if (how === 'advisor' || wereLocked) lockedAdvisors.begin(game, 'turn', BG, territory);
});

const mayFlipToFighters = (reader: TableView, territory: TerritoryId): boolean =>
  mayFightIn(reader, BG, territory) && !lockedAdvisors.holds(reader, BG, territory);

const where = shape({ territory: territoryId });

const makeFlip = advisors.step(
  'flip',
  where.extend({ stance: z.enum(['advisors', 'fighters']), rule: z.string() }),
  (game, { territory, stance, rule }) => {
    if (stance === 'advisors' || mayFightIn(game, BG, territory)) flip(game, BG, territory, stance, rule);
  },
);

function declareFlip(
  game: Play,
  power: PowerId,
  territory: TerritoryId,
  stance: 'advisors' | 'fighters',
  rule: string,
): void {
  game.next(
    cancellable({ power, detail: `in ${territoryName(territory)}`, proceed: [makeFlip({ territory, stance, rule })] }),
  );
}

const flipOnArrival = advisors.decision('flip-on-arrival', where, {
  title: (_, { territory }) => `Flip your advisors in ${territoryName(territory)} to fighters?`,
  who: (game, { territory }) => (mayFlipToFighters(game, territory) && canUse(game, 'flip-on-arrival') ? BG : null),
  pass: 'Stay advisors',
});

advisors
  .action(flipOnArrival, 'flip-to-fighters', 'Flip to fighters')
  .does((game, _seat, _fields, { territory }) => declareFlip(game, 'flip-on-arrival', territory, 'fighters', 'BG-18'));

advisors.on(arrived, 'BG-18', (game, journey) => {
  const { seat, to, forces } = journey;
  if (seat !== BG || !isEntry(journey) || forces.some(({ kind }) => kind !== 'advisor')) return;
  const territory = territoryOf(to);
  if (countForces(forcesIn(game.table, territory, BG)) === countForces(forces)) game.next(flipOnArrival({ territory }));
});

/** By territory: a cancelled declaration cannot be tried again. */
const battleDeclared = advisors.lasting('battle-declared');

function battlesToDeclare(reader: TableView): TerritoryId[] {
  return territoriesWithAdvisors(reader.table).filter(
    (territory) => mayFlipToFighters(reader, territory) && !battleDeclared.holds(reader, BG, territory),
  );
}

const declareBattle = advisors.decision('declare-battle', noArgs, {
  title: 'Flip advisors to fighters before anyone ships?',
  who: (game) => (battlesToDeclare(game).length > 0 && canUse(game, 'declare-battle') ? BG : null),
  pass: 'Flip no more',
});

advisors
  .action(declareBattle, 'declare-battle', 'Flip to fighters')
  .repeatable()
  .one('territory', { of: 'territory', options: battlesToDeclare })
  .does((game, seat, { territory }) => {
    battleDeclared.begin(game, 'phase', seat, territory);
    declareFlip(game, 'declare-battle', territory, 'fighters', 'BG-21');
  });

advisors.on(phaseStart, 'BG-21', (game) => {
  if (game.table.phase === 'movement') game.next(declareBattle({}));
});

const intrusion = advisors.decision('intrusion', where, {
  title: (_, { territory }) => `Flip your fighters in ${territoryName(territory)} to advisors?`,
  who: (game, { territory }) =>
    occupies(game.table, BG, territory) && canAdviseIn(game.table, territory) && canUse(game, 'intrusion') ? BG : null,
  pass: 'Stay and fight',
});

advisors
  .action(intrusion, 'flip-to-advisors', 'Flip to advisors')
  .does((game, _seat, _fields, { territory }) => declareFlip(game, 'intrusion', territory, 'advisors', 'BG-23'));

advisors.on(arrived, 'BG-23', (game, { seat, to }) => {
  const { territory, onArrakis } = locationInfo(to);
  if (seat === BG || !onArrakis || !occupies(game.table, BG, territory)) return;
  // Only an ally that may share the territory intrudes (ECAZ-36).
  if (allyOf(game.table, BG) !== seat || !allyIsInTheWay(game, BG, territory)) game.next(intrusion({ territory }));
});

advisors.on(settle, 'BG-24', (game) => {
  const { table } = game;
  if (table.battle?.stage === 'decided') return;
  for (const territory of territoriesWithAdvisors(table)) {
    if (!canAdviseIn(table, territory) && !loneAdvisorsWait(game, false, null))
      flip(game, BG, territory, 'fighters', 'BG-24');
  }
  for (const territory of lockedAdvisors.values(game)) {
    if (!advisesIn(table, String(territory))) lockedAdvisors.end(game, BG, territory);
  }
});

advisors.invariant(({ table }, report) => {
  for (const territory of territoriesWithAdvisors(table)) {
    if (occupies(table, BG, territory)) report('table.forces', `${territory} holds both advisors and fighters`);
  }
});
