/** SKILL-30 to SKILL-33. The forces have gone to the Tanks, and so count as lost, before they are taken back out. */
import { z } from 'zod';
import {
  bucketKey,
  bucketsOf,
  countOf,
  defineModule,
  factionName,
  forceGroups,
  forcesPhrase,
  groupsOf,
  isHome,
  its,
  ownSide,
  range,
  seated,
  shape,
  stillLost,
  takeFromTanks,
  tokensOf,
  winnerLostForces,
  type FactionId,
  type ForceGroup,
  type Play,
} from '../../authoring.js';
import { hasBattleEffect, hasPassive } from './skills-at-work.js';
import { withSkills } from './skills.js';

export const sukGraduate = defineModule('suk-graduate', withSkills);

/** One for each force saved: its bucket key. */
const saved = sukGraduate.lasting('forces-saved');

const rescued = sukGraduate.event<{ seat: FactionId; forces: ForceGroup[]; stays: boolean }>(
  'forces-rescued',
  ({ stays }) => (stays ? 'SKILL-31' : 'SKILL-30'),
  ({ seat, forces, stays }) =>
    `The Suk Graduate of ${factionName(seat)} saved ${forcesPhrase(forces)}${stays ? ', of which one stays' : ` for ${its(seat)} reserves`}.`,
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

const rescue = sukGraduate.decision('rescue', shape({ seat: seated, lost: forceGroups, inPerson: z.boolean() }), {
  title: (_, { inPerson }) =>
    inPerson ? 'Your Suk Graduate saves up to 3 of the forces lost' : 'Your Suk Graduate saves one of the forces lost',
  who: (_, { seat }) => seat,
});

sukGraduate
  .action(rescue, 'rescue', 'Save these forces')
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

sukGraduate.on(winnerLostForces, 'SKILL-30', (game, { seat, forces }) => {
  const lost = forces.filter(({ faction }) => faction === seat);
  const inPerson = hasBattleEffect(game, ownSide(game.table, seat), 'suk-graduate');
  const [first] = lost;
  if (!first || !(inPerson || hasPassive(game, seat, 'suk-graduate'))) return;
  if (inPerson || lost.some(({ kind }) => kind !== first.kind)) game.next(rescue({ seat, lost, inPerson }));
  else save(game, seat, [{ ...first, count: 1 }], null);
});

sukGraduate.adjust(stillLost, 'SKILL-33', (lost, reader) =>
  lost
    .map((group) => ({ ...group, count: group.count - countOf(saved.values(reader, group.faction), bucketKey(group)) }))
    .filter(({ count }) => count > 0),
);
