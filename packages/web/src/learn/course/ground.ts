/** Getting about: shipping, moving, spice and the storm. */
import type { Lesson } from '../lesson';
import { move, PASS, ship } from '../moves';
import { table } from './table';

export const shipping: Lesson = {
  id: 'shipping',
  title: 'Shipping',
  summary: 'What you are fighting for, and how to land.',
  glyph: 'ship',
  seat: 'atreides',
  steps: [
    {
      title: 'Welcome to Arrakis',
      words: [
        'The five red territories, ringed in yellow, are **strongholds**. Hold three at the end of a turn, and the planet is yours.',
        'You are the Atreides, in green, with 10 troops, or **forces**, in Arrakeen and 10 more in **reserve**, off the planet. Once a turn you may **ship** reserves to one place. You pay in **spice**, the money here: 1 a force into a stronghold, and 2 anywhere else.',
        'Your questions come in the panel with the orange edge. Choose a place on the map or from its list, set the number, and confirm. Stuck? The light bulb gives a hint.',
      ],
      task: 'Tuek’s Sietch, in the south-east, stands empty. Ship at least 3 forces there.',
      rules: ['WIN-4', 'SHIP-2', 'SHIP-3'],
      marks: ['arrakeen', 'carthag', 'sietch-tabr', 'habbanya-sietch', 'tueks-sietch'],
      position: table({ phase: 'movement' }),
      asks: ['shipment/ship'],
      until: ['first-answer'],
      goal: [
        {
          forcesIn: 'tueks-sietch',
          atLeast: 1,
          otherwise:
            'Tuek’s Sietch is still empty. It is the red territory in the south-east: choose it as your destination.',
        },
        {
          forcesIn: 'tueks-sietch',
          atLeast: 3,
          otherwise: 'The right place, but a thin garrison. Raise the number with + to 3 or more before you confirm.',
        },
      ],
      praise: 'Two strongholds already. One force is enough to hold one; the others are there to keep it.',
      solution: [ship(3, 'tueks-sietch:5')],
      slips: [[ship(3, 'south-mesa:5')], [ship(1, 'tueks-sietch:5')]],
    },
  ],
};

export const moving: Lesson = {
  id: 'moving',
  title: 'Moving',
  summary: 'On foot, and by ornithopter.',
  glyph: 'route',
  seat: 'atreides',
  steps: [
    {
      title: 'On foot',
      words: [
        'A turn has nine **phases**, always in the same order, and the bar at the top shows where you are. In this one, each faction ships once and then **moves** once.',
        'A move is free. It takes one group, from one territory, into a territory next door. Forces that have just landed may move too. The map dims whatever is out of reach.',
      ],
      task: 'March your 5 forces from False Wall South into Tuek’s Sietch.',
      rules: ['TURN-1', 'MOVE-1', 'MOVE-4'],
      marks: ['false-wall-south', 'tueks-sietch'],
      pointsAt: 'phases',
      position: table({ phase: 'movement', forces: { atreides: { 'false-wall-south:5': 5 } } }),
      asks: ['move/move'],
      until: ['first-answer'],
      goal: [
        {
          forcesIn: 'tueks-sietch',
          atLeast: 5,
          otherwise:
            'You have one move a turn, so all five must go together. Their goal is the red territory next door.',
        },
      ],
      praise: 'A stronghold, and not a grain of spice spent.',
      solution: [move(5, 'false-wall-south:5', 'tueks-sietch:5')],
      slips: [[move(5, 'false-wall-south:5', 'south-mesa:5')]],
    },
    {
      title: 'Ornithopters',
      words: [
        'While you have a force in **Arrakeen** or **Carthag**, you have ornithopters: any of your groups, anywhere, can move up to three territories.',
        'Enemies on the way do not stop you. Only the storm does, and a stronghold that two other factions already occupy.',
        'With more than one group on the map, first choose where to move from.',
      ],
      task: 'The Fremen have left Sietch Tabr. Fly there from the Polar Sink.',
      rules: ['MOVE-5', 'MOVE-6', 'MOVE-7'],
      marks: ['polar-sink', 'sietch-tabr'],
      position: table({
        phase: 'movement',
        forces: { atreides: { arrakeen: 5, 'polar-sink': 4 }, fremen: { 'plastic-basin:13': 6 } },
      }),
      asks: ['move/move'],
      until: ['first-answer'],
      goal: [
        {
          forcesIn: 'sietch-tabr',
          atLeast: 1,
          otherwise:
            'Sietch Tabr is still empty. Arrakeen is too far from it, but the Polar Sink is just three territories away.',
        },
      ],
      praise:
        'Over Hagga Basin, over the heads of the Fremen, and in. This is why everyone wants one of the two cities.',
      solution: [move(4, 'polar-sink', 'sietch-tabr:14')],
      slips: [[move(5, 'arrakeen:10', 'polar-sink')]],
    },
  ],
};

export const spice: Lesson = {
  id: 'spice',
  title: 'Spice',
  summary: 'Where money comes from, and what guards it.',
  glyph: 'spice',
  seat: 'atreides',
  steps: [
    {
      title: 'The harvest',
      words: [
        'Spice pays for everything. Yours lies behind your **shield**, outlined in yellow, with your cards and leaders. Nobody else sees how much you have.',
        'Each turn a spice card is drawn, and a **spice blow** leaves a heap in the territory that it names. Near the end of the turn, each force standing on it collects 2, or 3 if you occupy Arrakeen or Carthag.',
        'The dotted spokes cut the map into 18 numbered **sectors**. You must stand in the heap’s own sector.',
      ],
      task: 'Collect all 6 spice in Hagga Basin, without giving up Arrakeen.',
      rules: ['BLOW-2', 'COLLECT-1', 'COLLECT-2'],
      marks: ['arrakeen', 'hagga-basin'],
      pointsAt: 'shield',
      position: table({ phase: 'movement', spice: { atreides: 2 }, boardSpice: { 'hagga-basin:13': 6 } }),
      asks: ['move/move'],
      goal: [
        {
          forcesIn: 'arrakeen',
          atLeast: 1,
          otherwise:
            'You left Arrakeen empty, and a stronghold and your ornithopters with it. Lower the number before you move.',
        },
        {
          count: 'spice',
          atLeast: 8,
          otherwise: 'Spice still lies on the sand. It takes two forces to carry it, in sector 13 of Hagga Basin.',
        },
      ],
      praise: 'Two forces carry all six. Send no more into the desert than the heap needs: it is not a safe place.',
      solution: [move(2, 'arrakeen:10', 'hagga-basin:13')],
      slips: [[move(10, 'arrakeen:10', 'hagga-basin:13')], [move(2, 'arrakeen:10', 'hagga-basin:12')]],
    },
    {
      title: 'Shai-Hulud',
      words: [
        'Some spice cards are **Shai-Hulud**, the worm. From turn 2 it rises where the last blow fell, and devours all the spice there and everyone but the Fremen.',
        'Others must guess when. You are the Atreides, and see the next spice card before you ship: look for “Next blow” behind your shield.',
      ],
      task: 'The last blow was in Hagga Basin, and the worm is next. Save your harvesters.',
      rules: ['BLOW-4', 'ATR-4'],
      marks: ['hagga-basin'],
      pointsAt: 'shield',
      position: table({
        turn: 3,
        phase: 'movement',
        forces: { atreides: { arrakeen: 6, 'hagga-basin:13': 4 } },
        dialers: ['harkonnen', 'emperor'],
        lastTerritories: ['hagga-basin'],
        spiceDeck: ['shai-hulud', 'red-chasm'],
      }),
      asks: ['move/move'],
      until: ['nexus/go'],
      goal: [
        {
          sparedBy: 'worm',
          otherwise:
            'The worm took everyone who was left in Hagga Basin, in either sector. Move the whole group out of the territory.',
        },
        {
          sparedBy: 'storm',
          otherwise: 'Out of the worm’s mouth and into the storm’s. Fly home to Arrakeen, or to the Polar Sink.',
        },
      ],
      praise: 'The worm found only sand. Harvest, and then leave.',
      solution: [move(4, 'hagga-basin:13', 'arrakeen:10')],
      slips: [[PASS], [move(4, 'hagga-basin:13', 'cielago-north:2')]],
    },
  ],
};

export const storm: Lesson = {
  id: 'storm',
  title: 'The storm',
  summary: 'How to hide from it, and how to aim it.',
  glyph: 'storm',
  seat: 'atreides',
  steps: [
    {
      title: 'Take shelter',
      words: [
        'The purple wedge is the **storm**. Each turn begins with it sweeping 2 to 6 sectors counter-clockwise, toward the higher numbers.',
        'It destroys the spice in its path, and all forces on open **sand**. The darker **rock**, the strongholds, the Imperial Basin and the Polar Sink are sheltered. Nobody can ship or move into, out of or through the sector where it rests.',
      ],
      task: 'The storm is in sector 4, and you have 5 forces in the Minor Erg. Bring them through it alive.',
      rules: ['STORM-7', 'STORM-8', 'STORM-9', 'STORM-12'],
      marks: ['the-minor-erg'],
      position: table({
        phase: 'movement',
        storm: 4,
        dialers: ['harkonnen', 'emperor'],
        forces: { atreides: { 'the-minor-erg:7': 5 }, harkonnen: { carthag: 7, 'red-chasm:7': 3 } },
      }),
      asks: ['move/move'],
      script: { harkonnen: [{ type: 'dial-storm', number: 3 }], emperor: [{ type: 'dial-storm', number: 3 }] },
      until: ['bidding/bid'],
      goal: [
        {
          sparedBy: 'storm',
          otherwise:
            'The storm swept sectors 5 to 10 and caught you on sand. Move all five onto rock: Pasty Mesa is next door.',
        },
      ],
      praise: 'Six sectors of wind, and you lost nobody. The three Harkonnen in Red Chasm were less careful.',
      solution: [move(5, 'the-minor-erg:7', 'pasty-mesa:7')],
      slips: [[move(5, 'the-minor-erg:7', 'the-minor-erg:8')]],
    },
    {
      title: 'Aim the storm',
      words: [
        'Two factions, the last two to fight, each secretly **dial** 1, 2 or 3, and the storm moves by the sum. (On turn 1 they dial 0 to 20, which only sets where it starts.)',
        'The storm also sets the order of play: whoever’s emblem on the rim it will reach next goes first. The list of factions, outlined in yellow, is always in this **storm order**, and counts their strongholds, cards, reserves and dead.',
      ],
      task: 'The storm is in 12, the Harkonnen on sand in 15, and you on sand in 18. Dial so that it must hit them, and cannot hit you.',
      rules: ['STORM-4', 'STORM-5', 'TURN-2'],
      marks: ['the-great-flat', 'habbanya-ridge-flat'],
      pointsAt: 'seats',
      position: table({
        turn: 3,
        storm: 12,
        dialers: ['atreides', 'emperor'],
        forces: {
          atreides: { arrakeen: 6, 'habbanya-ridge-flat:18': 4 },
          harkonnen: { carthag: 4, 'the-great-flat:15': 6 },
        },
      }),
      asks: ['storm/dial'],
      script: { emperor: [{ type: 'dial-storm', number: 1 }] },
      until: ['storm-moved'],
      goal: [
        {
          count: 'forces-in-tanks',
          of: 'harkonnen',
          atLeast: 6,
          otherwise:
            'The Emperor dialed 1, and the storm stopped a sector short. It must move at least 3, whatever he dials.',
        },
        {
          chose: { type: 'dial-storm', number: 2 },
          otherwise:
            'You were lucky. Had the Emperor dialed 3 as well, the storm would have moved 6, and killed you too.',
        },
      ],
      praise: 'With your 2 the storm moves 3, 4 or 5: always far enough, never too far.',
      solution: [{ type: 'dial-storm', number: 2 }],
      slips: [[{ type: 'dial-storm', number: 1 }], [{ type: 'dial-storm', number: 3 }]],
    },
  ],
};
