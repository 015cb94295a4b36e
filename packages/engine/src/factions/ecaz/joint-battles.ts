/** Ecaz and its ally fight as one side (ECAZ-38 to ECAZ-44, ECAZ-60). */
import {
  allyOf,
  battleChosen,
  battleOf,
  battlePreparation,
  battlesToFight,
  battleTotal,
  bucketsOf,
  cancellable,
  canUse,
  counted,
  countForces,
  defineModule,
  destroy,
  factionName,
  factionNames,
  groupsOf,
  loserLostForces,
  must,
  noArgs,
  pendingBattles,
  pickTokens,
  presence,
  sideOf,
  supposedBattle,
  winnerLostForces,
  winningSide,
  withFaction,
  type FactionId,
  type ForceGroup,
  type PendingBattle,
  type Play,
  type Side,
  type Table,
  type TableView,
} from '../../authoring.js';
import { addedForces, forcesAdded, namesTheLead } from '../../mechanisms/joint-side.js';
import { coOccupy, isOfPair } from './occupy.js';

export const jointBattles = defineModule('joint-battles', withFaction('ecaz'));

const jointSideOf = (table: Table): Side | undefined => battleOf(table).sides.find(({ members }) => members.length > 1);
const theJointSide = (table: Table): Side => must(jointSideOf(table), 'a joint battle');
const ecazForces = (table: Table): ForceGroup[] => presence(table, battleOf(table).territory, 'ecaz');

/** A joint battle is listed once: as the battle of either ally, and to their enemy as one against Ecaz. */
jointBattles.adjust(battlesToFight, 'ECAZ-38', (own, reader, chooser) => {
  const { table } = reader;
  if (!allyOf(table, 'ecaz')) return own;
  const standIn = isOfPair(table, chooser) ? chooser : 'ecaz';
  const listed: PendingBattle[] = [];
  for (const { territory, seats } of pendingBattles(reader)) {
    const joint = (seat: FactionId): FactionId =>
      isOfPair(table, seat) && coOccupy(table, territory) ? standIn : seat;
    const sides: PendingBattle['seats'] = [joint(seats[0]), joint(seats[1])];
    const repeats = listed.some(
      (each) => each.territory === territory && sides.every((seat) => each.seats.includes(seat)),
    );
    if (sides.includes(chooser) && !repeats) listed.push({ territory, seats: sides });
  }
  return listed;
});

const nameLead = jointBattles.decision('name-lead', noArgs, {
  title: ({ table }) => `Who leads ${factionNames(sideOf(table, 'ecaz'))} in this battle?`,
  who: (game) => namesTheLead(game, 'ecaz', theJointSide(game.table)),
});

/** Makes one side of the pair, if both are in the battle, and says whether it did. */
function joinSides(table: Table): boolean {
  const { territory, sides } = battleOf(table);
  const ally = allyOf(table, 'ecaz');
  const side = sides.find(({ lead }) => isOfPair(table, lead));
  if (!ally || !side || !coOccupy(table, territory)) return false;
  Object.assign(side, { members: ['ecaz', ally], dials: ally });
  return true;
}

jointBattles.on(battleChosen, 'ECAZ-39', (game) => {
  if (joinSides(game.table)) game.next(nameLead({}));
});

const leadNamed = jointBattles.event<{ seat: FactionId; lead: FactionId; members: FactionId[] }>(
  'lead-named',
  'ECAZ-39',
  ({ seat, lead, members }) =>
    `${factionNames(members)} fight together, and ${factionName(seat)} named ${factionName(lead)} to lead.`,
);

jointBattles
  .action(nameLead, 'name-lead', 'Name the lead')
  .one('lead', { of: 'faction', options: ({ table }) => theJointSide(table).members })
  .does((game, seat, { lead }) => {
    const side = theJointSide(game.table);
    side.lead = lead;
    leadNamed(game, { seat, lead, members: side.members });
  });

const halfAdded = jointBattles.event<{ forces: number }>(
  'forces-added',
  'ECAZ-41',
  ({ forces }) => `Ecaz adds ${counted(forces, 'force')} to the number dialed.`,
);

const halfOfEcaz = (table: Table): number => Math.ceil(countForces(ecazForces(table)) / 2);

const addHalf = jointBattles.step('add-half', noArgs, (game) => {
  const forces = halfOfEcaz(game.table);
  forcesAdded.begin(game, 'battle', 'ecaz', forces);
  halfAdded(game, { forces });
});

function letLeadDial(table: Table): void {
  const side = theJointSide(table);
  side.dials = side.lead;
}

const dialAlone = jointBattles.step('dial-alone', noArgs, ({ table }) => letLeadDial(table));

jointBattles.on(battlePreparation, 'ECAZ-60', (game) => {
  if (jointSideOf(game.table))
    game.next(cancellable({ power: 'occupy', proceed: [addHalf({})], otherwise: [dialAlone({})] }));
});

jointBattles.adjust(supposedBattle, 'ECAZ-41', (table, reader) => {
  if (!joinSides(table)) return table;
  if (canUse(reader, 'occupy')) forcesAdded.begin(reader, 'battle', 'ecaz', halfOfEcaz(table));
  else letLeadDial(table);
  return table;
});

jointBattles.adjust(battleTotal, 'ECAZ-41', (total, reader, side) => total + addedForces(reader, side));

/** What Ecaz must lose for a win by totals. */
function ecazLosses(reader: TableView): number {
  const { table } = reader;
  const winner = battleOf(table).outcome?.kind === 'totals' ? winningSide(table) : undefined;
  return winner ? Math.min(addedForces(reader, winner), countForces(ecazForces(table))) : 0;
}

function loseHalf(game: Play, forces: ForceGroup[]): void {
  const lost = destroy(game, forces, 'battle', 'ECAZ-43');
  game.next(winnerLostForces({ seat: theJointSide(game.table).lead, forces: lost }));
}

const chooseLosses = jointBattles.decision('choose-losses', noArgs, {
  title: (view) => `Choose the ${counted(ecazLosses(view), 'force')} you lose`,
  who: (game) => (ecazLosses(game) > 0 ? 'ecaz' : null),
});

jointBattles
  .action(chooseLosses, 'lose-forces', 'Lose these forces')
  .allocation('forces', {
    of: 'forces',
    over: (view) => ({ buckets: bucketsOf(ecazForces(view.table)), min: ecazLosses(view), max: ecazLosses(view) }),
  })
  .does((game, seat, { forces }) => loseHalf(game, groupsOf(seat, forces)));

jointBattles.on(loserLostForces, 'ECAZ-43', (game) => {
  const regular = ecazLosses(game);
  if (regular === 0) return;
  const groups = ecazForces(game.table);
  if (groups.length > 1 && regular < countForces(groups)) game.next(chooseLosses({}));
  else loseHalf(game, pickTokens(groups, { regular, elite: 0 }));
});

jointBattles.invariant((game, report) => {
  const { table } = game;
  const side = table.battle ? jointSideOf(table) : undefined;
  if (side && side.members.join() !== sideOf(table, 'ecaz').join())
    report('table.battle.sides', 'only Ecaz and its ally fight as one side');
  const added = forcesAdded.values(game);
  if (added.length > (side ? 1 : 0) || added.some((forces) => !Number.isInteger(forces) || Number(forces) < 0))
    report('table.effects', 'the forces that Ecaz adds disagree with the battle');
});
