/** What is different about a battle on a world (HOME-38 to HOME-42). */
import {
  battleOf,
  battleTotal,
  beforeLosses,
  bucketsOf,
  counted,
  countForces,
  defineModule,
  destroy,
  explosionLosses,
  forcesIn,
  groupsOf,
  isHome,
  noArgs,
  pickTokens,
  plansRevealed,
  traitorCallable,
  withModule,
  WORLDS,
  type ForceGroup,
  type Table,
  type TableView,
  type WorldId,
} from '../../authoring.js';
import { faceDancerBarred } from '../../mechanisms/face-dancers.js';
import { isWorld, worldStrength } from '../../mechanisms/homeworlds.js';

export const worldBattles = defineModule('world-battles', withModule('homeworlds'));

function worldFoughtOn(table: Table): WorldId | null {
  const { territory } = battleOf(table);
  return isWorld(territory) ? territory : null;
}

/** Kept from when the plans were made, because a card in them can change the face. */
const strengthAtPlans = worldBattles.lasting('world-strength');

const strengthInBattle = (reader: TableView, world: WorldId): number =>
  Number(strengthAtPlans.values(reader)[0] ?? worldStrength(reader.table, world));

worldBattles.on(plansRevealed, 'HOME-40', (game) => {
  const world = worldFoughtOn(game.table);
  if (world) strengthAtPlans.begin(game, 'battle', null, worldStrength(game.table, world));
});

worldBattles.adjust(battleTotal, 'HOME-40', (total, reader, { lead }) => {
  const world = worldFoughtOn(reader.table);
  return world && WORLDS[world].native === lead ? total + strengthInBattle(reader, world) : total;
});

worldBattles.adjust(traitorCallable, 'HOME-41', (callable, { table }, { side, caller }) => {
  const world = worldFoughtOn(table);
  return callable && (!world || (caller === WORLDS[world].native && caller === side.lead));
});

worldBattles.adjust(faceDancerBarred, 'HOME-41', (barred, { table }) => {
  const world = worldFoughtOn(table);
  return barred || (world !== null && world !== 'world:tleilax');
});

const isNative = ({ faction, location }: ForceGroup): boolean => isHome(faction, location);
const natives = (table: Table): ForceGroup[] => forcesIn(table, battleOf(table).territory).filter(isNative);

/** How many of the native's forces an explosion in the present battle kills. */
function nativeLosses(reader: TableView): number {
  const world = worldFoughtOn(reader.table);
  return world ? Math.min(strengthInBattle(reader, world), countForces(natives(reader.table))) : 0;
}

const chooseLosses = worldBattles.decision('choose-losses', noArgs, {
  title: (view) => `Choose the ${counted(nativeLosses(view), 'force')} you lose to the explosion`,
  who: ({ table }) => natives(table)[0]?.faction ?? null,
});

worldBattles
  .action(chooseLosses, 'lose-forces', 'Lose these forces')
  .allocation('forces', {
    of: 'forces',
    over: (view) => ({ buckets: bucketsOf(natives(view.table)), min: nativeLosses(view), max: nativeLosses(view) }),
  })
  .does((game, seat, { forces }) => {
    destroy(game, groupsOf(seat, forces), 'battle', 'HOME-42');
  });

worldBattles.on(beforeLosses, 'HOME-42', (game) => {
  const lost = battleOf(game.table).outcome?.kind === 'explosion' ? nativeLosses(game) : 0;
  if (lost === 0) return;
  const groups = natives(game.table);
  if (groups.length > 1 && lost < countForces(groups)) game.next(chooseLosses({}));
  else destroy(game, pickTokens(groups, { regular: lost, elite: lost }), 'battle', 'HOME-42');
});

worldBattles.adjust(explosionLosses, 'HOME-42', (forces) => forces.filter((group) => !isNative(group)));
