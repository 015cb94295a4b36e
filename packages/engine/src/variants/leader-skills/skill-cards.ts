/** Getting and losing a skill (SKILL-1 to SKILL-5, SKILL-47 to SKILL-49). */
import { z } from 'zod';
import { setup, startingCards } from '../../core/hooks/turn.js';
import { capturedInPublic, leaderKilled, statusOfLeader } from '../../core/leaders.js';
import { revived } from '../../core/economy/revival.js';
import type { FactionId } from '../../data/factions.js';
import { must } from '../../data/ids.js';
import { LEADERS, ORDINARY_LEADERS, type LeaderId } from '../../data/leaders.js';
import { withModule } from '../../data/modules.js';
import { leaderName, listOf, words } from '../../data/names.js';
import { defineModule, shuffle, shuffleWith, type Play, type SeatView } from '../../kernel/index.js';
import type { ConfidenceAccess } from '../../kernel/slices.js';
import { leaderId, noArgs, seated, shape } from '../../state/atoms.js';
import { checkCustody } from '../../state/invariants.js';
import { without } from '../../state/lists.js';
import type { Table } from '../../state/table.js';

export const withSkills = withModule('leader-skills');

const m = defineModule('skills', withSkills);
export { m as skillCards };

export const SKILLS = [
  'warmaster',
  'master-of-assassins',
  'swordmaster-of-ginaz',
  'killer-medic',
  'prana-bindu-adept',
  'mentat',
  'bureaucrat',
  'spice-banker',
  'diplomat',
  'suk-graduate',
  'rihani-decipherer',
  'sandmaster',
  'smuggler',
  'planetologist',
] as const;
export type Skill = (typeof SKILLS)[number];

const skillId = z.enum(SKILLS);
const assignments = z.partialRecord(skillId, leaderId);

/** The leader that has each skill in play. */
export const skilledLeaders = m.slice('skills', assignments, () => ({}));

export function skillOf(table: Table, leader: LeaderId): Skill | undefined {
  const skilled = skilledLeaders.find(table) ?? {};
  let skill: Skill;
  for (skill in skilled) if (skilled[skill] === leader) return skill;
  return undefined;
}

const assigned = (table: Table): Skill[] => SKILLS.filter((skill) => skilledLeaders.of(table)[skill]);

const choosing = m.lasting('choosing-skill');

/** The two cards that a faction is choosing from. By faction. */
export const skillsDrawn: ConfidenceAccess<Skill[]> = m.confidence('skills-drawn', z.array(skillId), {
  unknown({ world, random }) {
    const left = shuffle(random, undealt(world));
    for (const seat of world.table.order) {
      if (choosing.holds(world, seat) && !skillsDrawn.get(world, seat))
        skillsDrawn.set(world, left.splice(0, 2), [seat], seat);
    }
  },
});

const undealt = (game: Play): Skill[] =>
  without(SKILLS, [...assigned(game.table), ...skillsDrawn.all(game).flatMap(({ value }) => value)]);

const drew = m.event<{ skills: Skill[] }>(
  'skills-drawn',
  'SKILL-2',
  ({ skills }) => `The skill cards drawn were ${listOf(skills.map(words))}.`,
);

/** The deck is shuffled whenever a card returns to it, so it is simply every card that nobody has. */
function drawSkills(game: Play, seat: FactionId): void {
  const skills = shuffleWith(game.hidden, 'skills', undealt(game)).slice(0, 2);
  skillsDrawn.set(game, skills, [seat], seat);
  choosing.begin(game, 'game', seat);
  drew(game, { skills }, [seat]);
}

const learned = m.event<{ leader: LeaderId; skill: Skill }>(
  'skill-assigned',
  'SKILL-3',
  ({ leader, skill }) => `${leaderName(leader)} has the skill ${words(skill)}.`,
);

function assign(game: Play, seat: FactionId, skill: Skill, leader: LeaderId): void {
  skillsDrawn.clear(game, seat);
  choosing.end(game, seat);
  if (statusOfLeader(game, leader).dead) return;
  skilledLeaders.of(game.table)[skill] = leader;
  learned(game, { leader, skill });
}

const ownDraw = (view: SeatView): Skill[] => must(skillsDrawn.get(view, view.seat), 'two skill cards');

const chooseFirst = m.decision('choose', noArgs, {
  title: 'Choose a skill, and a leader for it',
  who: ({ table }) => table.order,
  sealed: true,
});

m.action(chooseFirst, 'assign-skill', 'Assign the skill')
  .one('skill', { of: 'word', options: ownDraw })
  .one('leader', { of: 'leader', options: ({ seat }) => ORDINARY_LEADERS[seat] })
  .does((game, seat, { skill, leader }) => assign(game, seat, skill, leader));

m.on(setup, 'SKILL-1', (game) => game.next(startingCards({})));

m.on(setup, 'SKILL-2', (game) => {
  for (const seat of game.table.order) drawSkills(game, seat);
  game.next(chooseFirst({}));
});

const lost = m.event<{ skill: Skill }>(
  'skill-lost',
  'SKILL-4',
  ({ skill }) => `The ${words(skill)} card went back to the skill deck.`,
);

m.listen(leaderKilled, 'SKILL-4', (game, { leader }) => {
  const skill = skillOf(game.table, leader);
  if (!skill) return;
  const { [skill]: _dead, ...others } = skilledLeaders.of(game.table);
  skilledLeaders.set(game.table, others);
  lost(game, { skill });
});

m.adjust(
  capturedInPublic,
  'SKILL-47',
  (inPublic, { table }, leader) => inPublic || skillOf(table, leader) !== undefined,
);

const revivedLeader = shape({ seat: seated, leader: leaderId });
const hasSkill = (table: Table, seat: FactionId): boolean =>
  ORDINARY_LEADERS[seat].some((leader) => skillOf(table, leader));

const chooseAgain = m.decision('choose-again', revivedLeader, {
  title: (_, { leader }) => `Choose a skill for ${leaderName(leader)}`,
  who: (_, { seat }) => seat,
});

m.action(chooseAgain, 'assign-skill', 'Assign the skill')
  .one('skill', { of: 'word', options: ownDraw })
  .does((game, seat, { skill }, { leader }) => assign(game, seat, skill, leader));

const offerDraw = m.decision('draw', revivedLeader, {
  title: (_, { leader }) => `Draw two skills for ${leaderName(leader)}?`,
  who: (game, { seat }) => (hasSkill(game.table, seat) || choosing.holds(game, seat) ? null : seat),
  pass: 'Wait for another leader',
});

m.action(offerDraw, 'draw-skills', 'Draw').does((game, seat, _, args) => {
  drawSkills(game, seat);
  game.next(chooseAgain(args));
});

m.on(revived, 'SKILL-5', (game, { seat, leader }) => {
  if (leader && ORDINARY_LEADERS[seat].includes(leader)) game.next(offerDraw({ seat, leader }));
});

m.staging('skills', assignments, ({ table }, given = {}) => skilledLeaders.set(table, given));

m.invariant((game, report) => {
  const { table } = game;
  const leaders = Object.values(skilledLeaders.of(table));
  const out = [...assigned(table), ...skillsDrawn.all(game).flatMap(({ value }) => value)];
  checkCustody('table.slices.skills', [...new Set(out)], out, report);
  checkCustody(
    'table.slices.skills',
    [...new Set(leaders.map((id) => LEADERS[id].faction))],
    leaders.map((id) => LEADERS[id].faction),
    report,
  );
  if (leaders.some((id) => LEADERS[id].kind !== 'ordinary' || table.leaders[id]?.dead !== false))
    report('table.slices.skills', 'a skill needs a living ordinary leader');
  if (table.order.some((seat) => choosing.holds(game, seat) !== (skillsDrawn.get(game, seat) !== undefined)))
    report('hidden.confidences', 'the skills drawn disagree with who is choosing');
});
