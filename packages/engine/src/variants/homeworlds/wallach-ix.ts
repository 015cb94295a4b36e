/** HOME-75 to HOME-77. */
import { defineModule, powerBarred } from '../../authoring.js';
import { isHigh, isOccupierOrAlly, isPenalised, withWorld } from '../../mechanisms/homeworlds.js';
import { advisorsToPolarSink } from '../../mechanisms/stance.js';
import { deafToVoice } from '../../mechanisms/voice.js';

const WORLD = 'world:wallach-ix';

export const wallachIx = defineModule('wallach-ix', withWorld(WORLD));

wallachIx.adjust(advisorsToPolarSink, 'HOME-75', (most, { table }) => (isHigh(table, WORLD) ? 2 : most));

wallachIx.adjust(
  powerBarred,
  'HOME-76',
  (barred, { table }, { power }) => barred || (power === 'spiritual-advisor' && isPenalised(table, WORLD)),
);

wallachIx.adjust(deafToVoice, 'HOME-77', (deaf, { table }, seat) => deaf || isOccupierOrAlly(table, WORLD, seat));
