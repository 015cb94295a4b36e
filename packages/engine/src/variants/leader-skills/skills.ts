/** Getting and losing a skill (SKILL-1 to SKILL-5, SKILL-47 to SKILL-49). */
import { z } from 'zod';
import {
  capturedInPublic,
  checkCustody,
  defineModule,
  leaderId,
  leaderKilled,
  leaderName,
  LEADERS,
  listOf,
  must,
  noArgs,
  ORDINARY_LEADERS,
  pieces,
  revived,
  seated,
  setup,
  shape,
  shuffle,
  shuffleWith,
  startingCards,
  statusOfLeader,
  titled,
  withModule,
  without,
  type ConfidenceAccess,
  type FactionId,
  type LeaderId,
  type Piece,
  type Play,
  type SeatView,
  type Table,
} from '../../authoring.js';

export const withSkills = withModule('leader-skills');

export const skillsRules = defineModule('skills', withSkills);

const SKILLS = [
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
export const skilledLeaders = skillsRules.slice('skills', assignments, () => ({}));

export function skillOf(table: Table, leader: LeaderId): Skill | undefined {
  const skilled = skilledLeaders.find(table) ?? {};
  let skill: Skill;
  for (skill in skilled) if (skilled[skill] === leader) return skill;
  return undefined;
}

const assigned = (table: Table): Skill[] => SKILLS.filter((skill) => skilledLeaders.of(table)[skill]);

const choosing = skillsRules.lasting('choosing-skill');

/** The two cards that a faction is choosing from. By faction. */
const skillsDrawn: ConfidenceAccess<Skill[]> = skillsRules.confidence('skills-drawn', z.array(skillId), {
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

const drew = skillsRules.event<{ skills: Skill[] }>(
  'skills-drawn',
  'SKILL-2',
  ({ skills }) => `The skill cards drawn were ${listOf(skills.map(titled))}.`,
);

/** The deck is shuffled whenever a card returns to it, so it is simply every card that nobody has. */
function drawSkills(game: Play, seat: FactionId): void {
  const skills = shuffleWith(game.hidden, 'skills', undealt(game)).slice(0, 2);
  skillsDrawn.set(game, skills, [seat], seat);
  choosing.begin(game, 'game', seat);
  drew(game, { skills }, [seat]);
}

const learned = skillsRules.event<{ leader: LeaderId; skill: Skill }>(
  'skill-assigned',
  'SKILL-3',
  ({ leader, skill }) => `${leaderName(leader)} has the skill ${titled(skill)}.`,
);

function assign(game: Play, seat: FactionId, skill: Skill, leader: LeaderId): void {
  skillsDrawn.clear(game, seat);
  choosing.end(game, seat);
  if (statusOfLeader(game, leader).dead) return;
  skilledLeaders.of(game.table)[skill] = leader;
  learned(game, { leader, skill });
}

const ownDraw = (view: SeatView): Skill[] => must(skillsDrawn.get(view, view.seat), 'two skill cards');

const chooseFirst = skillsRules.decision('choose', noArgs, {
  title: 'Choose a skill, and a leader for it',
  who: ({ table }) => table.order,
  sealed: true,
});

skillsRules
  .action(chooseFirst, 'assign-skill', 'Assign the skill')
  .one('skill', { of: 'word', options: ownDraw })
  .one('leader', { of: 'leader', options: ({ seat }) => ORDINARY_LEADERS[seat] })
  .does((game, seat, { skill, leader }) => assign(game, seat, skill, leader));

skillsRules.on(setup, 'SKILL-1', (game) => game.next(startingCards({})));

skillsRules.on(setup, 'SKILL-2', (game) => {
  for (const seat of game.table.order) drawSkills(game, seat);
  game.next(chooseFirst({}));
});

const lost = skillsRules.event<{ skill: Skill }>(
  'skill-lost',
  'SKILL-4',
  ({ skill }) => `The ${titled(skill)} card went back to the skill deck.`,
);

skillsRules.listen(leaderKilled, 'SKILL-4', (game, { leader }) => {
  const skill = skillOf(game.table, leader);
  if (!skill) return;
  const { [skill]: _dead, ...others } = skilledLeaders.of(game.table);
  skilledLeaders.set(game.table, others);
  lost(game, { skill });
});

skillsRules.adjust(
  capturedInPublic,
  'SKILL-47',
  (inPublic, { table }, leader) => inPublic || skillOf(table, leader) !== undefined,
);

const revivedLeader = shape({ seat: seated, leader: leaderId });
const hasSkill = (table: Table, seat: FactionId): boolean =>
  ORDINARY_LEADERS[seat].some((leader) => skillOf(table, leader));

const chooseAgain = skillsRules.decision('choose-again', revivedLeader, {
  title: (_, { leader }) => `Choose a skill for ${leaderName(leader)}`,
  who: (_, { seat }) => seat,
});

skillsRules
  .action(chooseAgain, 'assign-skill', 'Assign the skill')
  .one('skill', { of: 'word', options: ownDraw })
  .does((game, seat, { skill }, { leader }) => assign(game, seat, skill, leader));

const offerDraw = skillsRules.decision('draw', revivedLeader, {
  title: (_, { leader }) => `Draw two skills for ${leaderName(leader)}?`,
  who: (game, { seat }) => (hasSkill(game.table, seat) || choosing.holds(game, seat) ? null : seat),
  pass: 'Wait for another leader',
});

skillsRules.action(offerDraw, 'draw-skills', 'Draw').does((game, seat, _, args) => {
  drawSkills(game, seat);
  game.next(chooseAgain(args));
});

skillsRules.on(revived, 'SKILL-5', (game, { seat, leader }) => {
  if (leader && ORDINARY_LEADERS[seat].includes(leader)) game.next(offerDraw({ seat, leader }));
});

skillsRules.staging('skills', assignments, ({ table }, given = {}) => skilledLeaders.set(table, given));

skillsRules.invariant((game, report) => {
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

skillsRules.contribute(pieces, (view) =>
  Object.entries(skilledLeaders.of(view.table)).flatMap(([id, leader]): Piece[] => {
    const { holder } = statusOfLeader(view, leader);
    return holder ? [{ family: 'skill', id, holder, leader, note: leaderName(leader) }] : [];
  }),
);
