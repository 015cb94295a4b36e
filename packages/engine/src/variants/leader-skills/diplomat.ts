/** SKILL-27 to SKILL-29. */
import {
  arms,
  armsOf,
  battleOf,
  beforeLosses,
  boardLocations,
  bucketsOf,
  cardKeepable,
  cardName,
  CARDS,
  defineModule,
  distancesFrom,
  distanceTo,
  factionName,
  forcesIn,
  forcesPhrase,
  groupsOf,
  isWorthless,
  locationInfo,
  locationName,
  losingSide,
  must,
  oneSeat,
  opposing,
  ownSide,
  plansRevealed,
  relocate,
  sideLedBy,
  strengthOf,
  tokenCount,
  type CardId,
  type FactionId,
  type ForceGroup,
  type LocationId,
  type Side,
  type Table,
  type TableView,
} from '../../authoring.js';
import { dialedRefusal, inBattle, settleDialed, undialedOf } from '../../mechanisms/undialed.js';
import { hasBattleEffect, passiveOwner } from './skills-at-work.js';
import { withSkills } from './skills.js';

export const diplomat = defineModule('diplomat', withSkills);

const copiedDefense = diplomat.lasting('diplomat-copy');
const cardUsed = diplomat.lasting('diplomat-card');

function defenseToCopy(reader: TableView, side: Side): CardId | null {
  return side.cards.some(isWorthless) && armsOf(reader, side).defense === null
    ? armsOf(reader, opposing(reader.table, side)).defense
    : null;
}

const copy = diplomat.decision('copy', oneSeat, {
  title: "Make a Worthless card copy your opponent's defense?",
  who: (game, { seat }) => (defenseToCopy(game, ownSide(game.table, seat)) ? seat : null),
  pass: 'Do not copy it',
});

const copied = diplomat.event<{ seat: FactionId; card: CardId; defense: CardId }>(
  'defense-copied',
  'SKILL-27',
  ({ seat, card, defense }) =>
    `The Diplomat of ${factionName(seat)} made ${cardName(card)} a copy of ${cardName(defense)}.`,
);

diplomat
  .action(copy, 'copy-defense', 'Copy it')
  .one('card', { of: 'card', options: ({ table, seat }) => ownSide(table, seat).cards.filter(isWorthless) })
  .does((game, seat, { card }) => {
    const defense = must(defenseToCopy(game, ownSide(game.table, seat)), 'a defense to copy');
    copiedDefense.begin(game, 'battle', seat, defense);
    cardUsed.begin(game, 'battle', seat, card);
    copied(game, { seat, card, defense });
  });

diplomat.on(plansRevealed, 'SKILL-27', (game) => {
  const side = sideLedBy(game.table, passiveOwner(game, 'diplomat'));
  if (side) game.next(copy({ seat: side.lead }));
});

diplomat.adjust(arms, 'SKILL-27', (own, reader, { lead }) => {
  const defense = copiedDefense.values(reader, lead)[0] as CardId | undefined;
  return defense ? { ...own, defense, stops: CARDS[defense].stops ?? [] } : own;
});

diplomat.adjust(
  cardKeepable,
  'SKILL-27',
  (keepable, reader, { side, card }) => keepable && !cardUsed.holds(reader, side.lead, card),
);

/** The forces one border away from this location, if it is a refuge. */
function ableToReach(table: Table, seat: FactionId, to: LocationId): ForceGroup[] {
  const { terrain, territory } = locationInfo(to);
  const near = inBattle(table, seat).filter(({ location }) => distanceTo(distancesFrom(table, location, []), to) === 1);
  return near.length > 0 && terrain !== 'stronghold' && forcesIn(table, territory).length === 0 ? near : [];
}

const refuges = (table: Table, seat: FactionId): LocationId[] =>
  boardLocations(table).filter((to) => ableToReach(table, seat, to).length > 0);

function mostRetreating(reader: TableView, seat: FactionId): number {
  const side = ownSide(reader.table, seat);
  return Math.min(strengthOf(reader, side), tokenCount(undialedOf(reader, side, seat)));
}

const retreat = diplomat.decision('retreat', oneSeat, {
  title: 'Retreat with some of your undialed forces?',
  who: (game, { seat }) => (mostRetreating(game, seat) > 0 ? seat : null),
  pass: 'Do not retreat',
});

const retreated = diplomat.event<{ seat: FactionId; forces: ForceGroup[]; to: LocationId }>(
  'forces-retreated',
  'SKILL-28',
  ({ seat, forces, to }) => `${factionName(seat)} retreated with ${forcesPhrase(forces)} to ${locationName(to)}.`,
);

diplomat
  .action(retreat, 'retreat', 'Retreat')
  .one('to', { of: 'location', options: ({ table, seat }) => refuges(table, seat) })
  .allocation('forces', {
    of: 'forces',
    over: (view, { to }) => ({
      buckets: bucketsOf(ableToReach(view.table, view.seat, to)),
      min: 1,
      max: mostRetreating(view, view.seat),
    }),
    refuse: (view, { forces }) => dialedRefusal(view, view.seat, forces),
  })
  .does((game, seat, { to, forces: chosen }) => {
    const forces = groupsOf(seat, chosen);
    for (const group of forces) relocate(game.table, group, to);
    retreated(game, { seat, forces, to });
  });

diplomat.on(beforeLosses, 'SKILL-28', (game) => {
  const { table } = game;
  const loser = losingSide(table);
  if (!loser || battleOf(table).outcome?.kind !== 'totals' || !hasBattleEffect(game, loser, 'diplomat')) return;
  const seat = loser.lead;
  if (refuges(table, seat).length > 0)
    game.next(...(loser.dials === seat ? [settleDialed({ seat })] : []), retreat({ seat }));
});
