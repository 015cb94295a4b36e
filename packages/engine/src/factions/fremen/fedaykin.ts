/** The Advanced Fremen in battle (FRE-17, FRE-18). */
import {
  atFullStrength,
  battleOf,
  cancellable,
  canUse,
  changeKind,
  defineModule,
  doubled,
  eliteLimit,
  forceWorth,
  ownSide,
  presence,
  standingPowers,
  withAdvanced,
} from '../../authoring.js';

export const fedaykin = defineModule('fedaykin', withAdvanced('fremen'));

fedaykin.on(standingPowers, 'FRE-17', (game, { seat }) => {
  const { table } = game;
  if (ownSide(table, seat).dials !== 'fremen') return;
  if (presence(table, battleOf(table).territory, 'fremen').some(({ kind }) => kind === 'elite'))
    game.next(cancellable({ power: 'fedaykin', lasts: 'battle' }));
});

fedaykin.adjust(forceWorth, 'FRE-17', (worths, reader, { dials }) =>
  dials === 'fremen' && canUse(reader, 'fedaykin') ? changeKind(worths, 'elite', doubled) : worths,
);

fedaykin.adjust(eliteLimit, 'FRE-17', (limit, _, seat) => (seat === 'fremen' ? 1 : limit));

fedaykin.on(standingPowers, 'FRE-18', (game, { seat }) => {
  if (ownSide(game.table, seat).dials === 'fremen') game.next(cancellable({ power: 'free-support', lasts: 'battle' }));
});

fedaykin.adjust(forceWorth, 'FRE-18', (worths, reader, { dials }) =>
  dials === 'fremen' && canUse(reader, 'free-support') ? worths.map(atFullStrength) : worths,
);
