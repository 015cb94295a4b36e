/** RCARD-42 to RCARD-45. */
import {
  battleOf,
  battleTotal,
  cardKeepable,
  countForces,
  defineModule,
  dialedSets,
  factionName,
  forcesOfSide,
  its,
  leaderDies,
  oneSeat,
  plansRevealed,
  setsOpenTo,
  sidesArmedWith,
  tokenCount,
  withFaction,
  type FactionId,
  type Side,
  type TableView,
  type Tokens,
} from '../../authoring.js';
import { addedForces } from '../../mechanisms/joint-side.js';

export const stoneBurner = defineModule('stone-burner', withFaction('richese'));

const CARD = 'stone-burner';

/** By lead. Counted at the reveal, before anything can withdraw forces. */
const undialed = stoneBurner.lasting('undialed-forces');
const kills = stoneBurner.lasting('stone-burner-kills');

const fewestIn = (sets: readonly Tokens[]): number => Math.min(...sets.map(tokenCount));

function countUndialed(reader: TableView, side: Side): number {
  const dialed = fewestIn(setsOpenTo(reader, side)) + addedForces(reader, side);
  return countForces(forcesOfSide(reader.table, side)) - dialed;
}

const choose = stoneBurner.decision('choose', oneSeat, {
  title: 'Stone Burner: kill both leaders, or spare them?',
  who: (_, { seat }) => seat,
});

const chosen = stoneBurner.event<{ seat: FactionId; leaders: 'kill' | 'spare' }>(
  'stone-burner-used',
  'RCARD-42',
  ({ seat, leaders }) =>
    `${factionName(seat)} chose to ${leaders} the leaders with ${its(seat)} Stone Burner. Undialed forces decide the battle.`,
);

stoneBurner
  .action(choose, CARD, 'Use Stone Burner')
  .one('leaders', { of: 'word', options: ['kill', 'spare'] })
  .does((game, seat, { leaders }) => {
    if (leaders === 'kill') kills.begin(game, 'battle');
    chosen(game, { seat, leaders });
  });

stoneBurner.on(plansRevealed, 'RCARD-42', (game) => {
  const armed = sidesArmedWith(game, CARD);
  if (armed.length === 0) return;
  for (const side of battleOf(game.table).sides) undialed.begin(game, 'battle', side.lead, countUndialed(game, side));
  game.next(...armed.map(({ lead }) => choose({ seat: lead })));
});

stoneBurner.adjust(leaderDies, 'RCARD-42', (dies, reader) => dies || kills.holds(reader));

const isPlayed = (reader: TableView): boolean => sidesArmedWith(reader, CARD).length > 0;

stoneBurner.adjust(battleTotal, 'RCARD-43', (total, reader, side) =>
  isPlayed(reader) ? Number(undialed.values(reader, side.lead)[0] ?? countUndialed(reader, side)) : total,
);
stoneBurner.adjust(dialedSets, 'RCARD-44', (sets, reader) =>
  isPlayed(reader) ? sets.filter((set) => tokenCount(set) === fewestIn(sets)) : sets,
);
stoneBurner.adjust(cardKeepable, 'RCARD-3', (keepable, _, { card }) => keepable && card !== CARD);
