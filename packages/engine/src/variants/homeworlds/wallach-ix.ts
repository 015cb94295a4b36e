/** HOME-75 to HOME-77. */
import { advisorsToPolarSink } from '../../mechanisms/advisors.js';
import { deafToVoice } from '../../mechanisms/voice.js';
import { isHigh, isOccupierOrAlly, isPenalised, withWorld } from '../../mechanisms/homeworlds.js';
import { powerBarred } from '../../core/powers.js';
import { defineModule } from '../../kernel/index.js';

const WORLD = 'world:wallach-ix';

const m = defineModule('wallach-ix', withWorld(WORLD));
export { m as wallachIx };

m.adjust(advisorsToPolarSink, 'HOME-75', (most, { table }) => (isHigh(table, WORLD) ? 2 : most));

m.adjust(
  powerBarred,
  'HOME-76',
  (barred, { table }, { power }) => barred || (power === 'spiritual-advisor' && isPenalised(table, WORLD)),
);

m.adjust(deafToVoice, 'HOME-77', (deaf, { table }, seat) => deaf || isOccupierOrAlly(table, WORLD, seat));
