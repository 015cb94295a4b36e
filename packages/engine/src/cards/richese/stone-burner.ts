/** RCARD-42 to RCARD-45. */
import { setsOpenTo } from '../../core/battle/dial.js';
import { addedForces } from '../../mechanisms/joint.js';
import { sidesArmedWith } from '../../core/battle/result.js';
import { battleOf, forcesOfSide } from '../../core/battle/sides.js';
import { battleTotal, cardKeepable, dialedSets, leaderDies, plansRevealed } from '../../core/hooks/battle.js';
import type { FactionId } from '../../data/factions.js';
import { withFaction } from '../../data/modules.js';
import { factionName } from '../../data/names.js';
import { defineModule, type Play } from '../../kernel/index.js';
import { oneSeat, type Tokens } from '../../state/atoms.js';
import type { Side } from '../../state/battle.js';
import { countForces, tokenCount } from '../../state/forces.js';

const m = defineModule('stone-burner', withFaction('richese'));
export { m as stoneBurner };

const CARD = 'stone-burner';

/** By lead. Counted at the reveal, before anything can withdraw forces. */
const undialed = m.lasting('undialed-forces');
const kills = m.lasting('stone-burner-kills');

const fewestIn = (sets: readonly Tokens[]): number => Math.min(...sets.map(tokenCount));

function countUndialed(game: Play, side: Side): number {
  const dialed = fewestIn(setsOpenTo(game, side)) + addedForces(game, side);
  return countForces(forcesOfSide(game.table, side)) - dialed;
}

const choose = m.decision('choose', oneSeat, {
  title: 'Stone Burner: kill both leaders, or spare them?',
  who: (_, { seat }) => seat,
});

const chosen = m.event<{ seat: FactionId; leaders: 'kill' | 'spare' }>(
  'stone-burner-used',
  'RCARD-42',
  ({ seat, leaders }) =>
    `${factionName(seat)} chose to ${leaders} the leaders with its Stone Burner. Undialed forces decide the battle.`,
);

m.action(choose, CARD, 'Use Stone Burner')
  .one('leaders', { of: 'word', options: ['kill', 'spare'] })
  .does((game, seat, { leaders }) => {
    if (leaders === 'kill') kills.begin(game, 'battle');
    chosen(game, { seat, leaders });
  });

m.on(plansRevealed, 'RCARD-42', (game) => {
  const armed = sidesArmedWith(game, CARD);
  if (armed.length === 0) return;
  for (const side of battleOf(game.table).sides) undialed.begin(game, 'battle', side.lead, countUndialed(game, side));
  game.next(...armed.map(({ lead }) => choose({ seat: lead })));
});

m.adjust(leaderDies, 'RCARD-42', (dies, reader) => dies || kills.holds(reader));

m.adjust(battleTotal, 'RCARD-43', (total, reader, { lead }) => Number(undialed.values(reader, lead)[0] ?? total));

m.adjust(dialedSets, 'RCARD-44', (sets, reader) =>
  undialed.holds(reader) ? sets.filter((set) => tokenCount(set) === fewestIn(sets)) : sets,
);

m.adjust(cardKeepable, 'RCARD-3', (keepable, _, { card }) => keepable && card !== CARD);
