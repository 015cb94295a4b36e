/** When a skill's passive and battle effects work, and hiding a skilled leader (SKILL-6 to SKILL-8, SKILL-47). */
import {
  availableLeaders,
  battleOf,
  battlePreparation,
  defineModule,
  factionName,
  its,
  leaderId,
  leaderName,
  ORDINARY_LEADERS,
  playableLeaders,
  seated,
  shape,
  sideLedBy,
  type FactionId,
  type LeaderId,
  type Side,
  type TableView,
} from '../../authoring.js';
import { skilledLeaders, skillOf, withSkills, type Skill } from './skills.js';

export const skillsAtWork = defineModule('skills-at-work', withSkills);

const hidden = skillsAtWork.lasting('skilled-leader-hidden');

/** The faction for which this skill's passive effect works now, if any. */
export function passiveOwner(reader: TableView, skill: Skill): FactionId | null {
  const { table } = reader;
  const leader = skilledLeaders.find(table)?.[skill];
  const status = leader && table.leaders[leader];
  if (!status || !status.holder || status.capturedFrom) return null;
  const side = sideLedBy(table, status.holder);
  const works = side && side.plan?.leader === leader ? !side.leaderKilled : !hidden.holds(reader, status.holder);
  return works ? status.holder : null;
}

export const hasPassive = (reader: TableView, seat: FactionId, skill: Skill): boolean =>
  passiveOwner(reader, skill) === seat;

export const isSkilled = ({ table }: TableView, leader: string | null | undefined, skill: Skill): boolean =>
  !!leader && skilledLeaders.find(table)?.[skill] === leader;

export const hasBattleEffect = (reader: TableView, side: Side, skill: Skill): boolean =>
  isSkilled(reader, side.plan?.leader, skill) && !side.leaderKilled;

/** A faction's own skilled leader, which a captive's is not. */
const isOwnSkilled = ({ table }: TableView, seat: FactionId, leader: LeaderId): boolean =>
  ORDINARY_LEADERS[seat].includes(leader) && skillOf(table, leader) !== undefined;

skillsAtWork.adjust(playableLeaders, 'SKILL-7', (leaders, reader, seat) =>
  hidden.holds(reader, seat) ? leaders : leaders.filter((leader) => !isOwnSkilled(reader, seat, leader)),
);

const hide = skillsAtWork.decision('hide', shape({ seat: seated, leader: leaderId }), {
  title: (_, { leader }) => `Take ${leaderName(leader)} behind your shield, to be free to play that leader?`,
  who: (_, { seat }) => seat,
  pass: 'Leave face up',
});

const hid = skillsAtWork.event<{ seat: FactionId; leader: LeaderId }>(
  'leader-hidden',
  'SKILL-7',
  ({ seat, leader }) => `${factionName(seat)} took ${leaderName(leader)} behind ${its(seat)} shield.`,
);

skillsAtWork.action(hide, 'hide-leader', 'Hide').does((game, seat, _, { leader }) => {
  hidden.begin(game, 'battle', seat);
  hid(game, { seat, leader });
});

/** Who chooses first stays as it is if the aggressor then changes (RCARD-9), so the table must show that it is fixed. */
const choosesFirst = skillsAtWork.lasting('first-to-hide');

skillsAtWork.on(battlePreparation, 'SKILL-7', (game) => {
  const choosers = battleOf(game.table).sides.flatMap(({ lead: seat }) => {
    const leader = availableLeaders(game, seat).find((id) => isOwnSkilled(game, seat, id));
    return leader ? [{ seat, leader }] : [];
  });
  const [first, second] = choosers;
  if (first && second) choosesFirst.begin(game, 'battle', first.seat);
  game.next(...choosers.map(hide));
});
