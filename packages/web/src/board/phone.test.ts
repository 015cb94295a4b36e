import { BOARD, Game, scenario, type ScenarioDescription } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { frameAround, MAP_SIZE, subjectOf, WHOLE_MAP, type Frame } from './framing';
import { LAYOUT } from './geometry';
import { letter } from './lettering';
import { arrange } from './Pieces';

const PIXELS = 378;
const STRONGHOLDS = BOARD.territories.filter(({ terrain }) => terrain === 'stronghold').map(({ id }) => id);

const viewOf = (description: Partial<ScenarioDescription>) =>
  new Game(scenario({ factions: ['emperor', 'guild'], ...description })).view('emperor');

function isInSight(location: string, frame: Frame) {
  const { x, y } = LAYOUT.locations[location]!.anchor;
  return [x - frame.x, y - frame.y].every((offset) => offset > 0 && offset < MAP_SIZE / frame.zoom);
}

test('the map turns to a battle, to the storm’s path and to a move’s reach, and shows an auction whole', () => {
  const frameOf = (view: ReturnType<typeof viewOf>, legal?: string[]) =>
    frameAround(subjectOf(view, legal ? { legal, chosen: [], sources: [], pick: () => true } : null), {});
  const inSight = (frame: Frame) => ['carthag:11', 'tueks-sietch:5'].filter((location) => isInSight(location, frame));

  const battle = viewOf({ phase: 'battle', forces: { emperor: { carthag: 2 }, guild: { carthag: 2 } } });
  expect(inSight(frameOf(battle))).toEqual(['carthag:11']);
  expect(inSight(frameOf(viewOf({ storm: 1 })))).toEqual(['tueks-sietch:5']);
  expect(inSight(frameOf(viewOf({ phase: 'movement' }), ['tueks-sietch:5', 'south-mesa:4']))).toEqual([
    'tueks-sietch:5',
  ]);
  expect(frameOf(viewOf({ phase: 'bidding' }))).toEqual(WHOLE_MAP);
});

test('every territory is in sight and named when the map turns to it', () => {
  const unnamed = BOARD.territories.filter(({ id, locations }) => {
    const frame = frameAround(locations, {});
    const names = letter({ frame, pixels: PIXELS, obstacles: [], subject: [id] });
    return !locations.every((location) => isInSight(location, frame)) || !names.some((name) => name.id === id);
  });
  expect(unnamed.map(({ id }) => id)).toEqual([]);
});

test('the whole map names every stronghold, though two factions stand in each', () => {
  const everywhere = Object.fromEntries(STRONGHOLDS.map((id) => [id, 3]));
  const obstacles = arrange(viewOf({ forces: { emperor: everywhere, guild: everywhere } }), 1.4);
  const names = letter({ frame: WHOLE_MAP, pixels: PIXELS, obstacles, subject: [] });
  expect(names.map(({ id }) => id)).toEqual(expect.arrayContaining(STRONGHOLDS));
});
