/** SKILL-30 to SKILL-33. The forces have gone to the Tanks, and so count as lost, before they are taken back out. */
import { z } from 'zod';
import { ownSide } from '../../core/battle/sides.js';
import { bucketKey, bucketsOf, forcesPhrase, groupsOf } from '../../core/force-fields.js';
import { stillLost, winnerLostForces } from '../../core/hooks/battle.js';
import type { FactionId } from '../../data/factions.js';
import { factionName } from '../../data/names.js';
import { defineModule, type Play } from '../../kernel/index.js';
import { forceGroups, seated, shape, type ForceGroup } from '../../state/atoms.js';
import { isHome, takeFromTanks, tokensOf } from '../../state/forces.js';
import { countOf, range } from '../../state/lists.js';
import { withSkills } from './skill-cards.js';
import { hasBattleEffect, hasPassive } from './skills-at-work.js';

const m = defineModule('suk-graduate', withSkills);
export { m as sukGraduate };

/** One for each force saved: its bucket key. */
const saved = m.lasting('forces-saved');

const rescued = m.event<{ seat: FactionId; forces: ForceGroup[]; stays: boolean }>(
  'forces-rescued',
  ({ stays }) => (stays ? 'SKILL-31' : 'SKILL-30'),
  ({ seat, forces, stays }) =>
    `The Suk Graduate of ${factionName(seat)} saved ${forcesPhrase(forces)}${stays ? ', of which one stays' : ' for its reserves'}.`,
);

/** `stays` is the bucket of the one force that stays where it was, if one does. */
function save(game: Play, seat: FactionId, forces: ForceGroup[], stays: string | null): void {
  for (const group of forces) {
    for (const nth of range(1, group.count)) {
      const remains = isHome(seat, group.location) || (nth === 1 && bucketKey(group) === stays);
      takeFromTanks(game.table, seat, tokensOf([{ ...group, count: 1 }]), remains ? group.location : undefined);
      saved.begin(game, 'battle', seat, bucketKey(group));
    }
  }
  rescued(game, { seat, forces, stays: stays !== null });
}

const rescue = m.decision('rescue', shape({ seat: seated, lost: forceGroups, inPerson: z.boolean() }), {
  title: (_, { inPerson }) =>
    inPerson ? 'Your Suk Graduate saves up to 3 of the forces lost' : 'Your Suk Graduate saves one of the forces lost',
  who: (_, { seat }) => seat,
});

m.action(rescue, 'rescue', 'Save these forces')
  .allocation('forces', {
    of: 'forces',
    over: (_view, _fields, { lost, inPerson }) => ({ buckets: bucketsOf(lost), min: 1, max: inPerson ? 3 : 1 }),
  })
  .one<'stays', string | null>('stays', {
    of: 'forces',
    label: 'The one that stays',
    when: (_view, _fields, { inPerson }) => inPerson,
    options: (_, { forces }) => Object.keys(forces),
    default: (_, { forces }, { inPerson }) => (inPerson ? (Object.keys(forces).at(-1) ?? null) : null),
  })
  .does((game, seat, { forces, stays }) => save(game, seat, groupsOf(seat, forces), stays));

m.on(winnerLostForces, 'SKILL-30', (game, { seat, forces }) => {
  const lost = forces.filter(({ faction }) => faction === seat);
  const inPerson = hasBattleEffect(game, ownSide(game.table, seat), 'suk-graduate');
  const [first] = lost;
  if (!first || !(inPerson || hasPassive(game, seat, 'suk-graduate'))) return;
  if (inPerson || lost.some(({ kind }) => kind !== first.kind)) game.next(rescue({ seat, lost, inPerson }));
  else save(game, seat, [{ ...first, count: 1 }], null);
});

m.adjust(stillLost, 'SKILL-33', (lost, reader) =>
  lost
    .map((group) => ({ ...group, count: group.count - countOf(saved.values(reader, group.faction), bucketKey(group)) }))
    .filter(({ count }) => count > 0),
);
