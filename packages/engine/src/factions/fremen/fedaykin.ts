/** The Advanced Fremen in battle (FRE-17, FRE-18). */
import { atFullStrength, changeKind, doubled } from '../../core/battle/dial.js';
import { battleOf, ownSide } from '../../core/battle/sides.js';
import { forceWorth, standingPowers } from '../../core/hooks/battle.js';
import { cancellable, canUse } from '../../core/powers.js';
import { presence } from '../../core/presence.js';
import { eliteLimit } from '../../core/economy/revival.js';
import { withAdvanced } from '../../data/modules.js';
import { defineModule } from '../../kernel/index.js';

const m = defineModule('fedaykin', withAdvanced('fremen'));
export { m as fedaykin };

m.on(standingPowers, 'FRE-17', (game, { seat }) => {
  const { table } = game;
  if (ownSide(table, seat).dials !== 'fremen') return;
  if (presence(table, battleOf(table).territory, 'fremen').some(({ kind }) => kind === 'elite'))
    game.next(cancellable({ power: 'fedaykin', lasts: 'battle' }));
});

m.adjust(forceWorth, 'FRE-17', (worths, reader, { dials }) =>
  dials === 'fremen' && canUse(reader, 'fedaykin') ? changeKind(worths, 'elite', doubled) : worths,
);

m.adjust(eliteLimit, 'FRE-17', (limit, _, seat) => (seat === 'fremen' ? 1 : limit));

m.on(standingPowers, 'FRE-18', (game, { seat }) => {
  if (ownSide(game.table, seat).dials === 'fremen') game.next(cancellable({ power: 'free-support', lasts: 'battle' }));
});

m.adjust(forceWorth, 'FRE-18', (worths, reader, { dials }) =>
  dials === 'fremen' && canUse(reader, 'free-support') ? worths.map(atFullStrength) : worths,
);
