/** Charity income and Inflation (CHOAM-4 to CHOAM-13, CHOAM-47, CHOAM-48). */
import { z } from 'zod';
import {
  bribesBarred,
  cancellable,
  canUse,
  charityBonus,
  charityTerms,
  defineModule,
  income,
  mentatPowers,
  noArgs,
  phaseOpening,
  phaseStart,
  pieces,
  shape,
  withFaction,
  words,
  type TableView,
} from '../../authoring.js';

export const choam = defineModule('choam', withFaction('choam'));

const side = z.enum(['double', 'cancel']);
const token = shape({ showing: side.nullable(), state: z.enum(['unused', 'placed', 'flipped', 'gone']) });

export const inflation = choam.slice('inflation', token, () => ({ showing: null, state: 'unused' as const }));

choam.staging('inflation', side, ({ table }, showing) =>
  inflation.set(table, showing ? { showing, state: 'placed' } : { showing: null, state: 'unused' }),
);

function multiplier({ table }: TableView): number {
  const { showing } = inflation.of(table);
  return showing === 'double' ? 2 : showing === 'cancel' ? 0 : 1;
}

/** CHOAM gets a Homeworld's bonus at most once a turn. */
const bonusTaken = choam.lasting('choam-bonus-taken');

const openingIncome = choam.step('opening-income', noArgs, (game) => {
  const bonus = charityBonus(game, 0, 'choam') * multiplier(game);
  income(game, 'choam', 2 * game.table.order.length * multiplier(game), 'CHOAM-4', 'as its opening income');
  income(game, 'choam', bonus, 'CHOAM-7', 'as the bonus of its low Homeworld');
  if (bonus > 0) bonusTaken.begin(game, 'phase');
});

choam.on(phaseStart, 'CHOAM-4', (game) => {
  if (game.table.phase === 'charity' && multiplier(game) > 0)
    game.next(cancellable({ power: 'charity-income', lasts: 'phase', proceed: [openingIncome({})] }));
});

choam.adjust(charityTerms, 'CHOAM-7', (terms, view) =>
  view.seat === 'choam' && bonusTaken.holds(view) ? { ...terms, bonus: 0 } : terms,
);
choam.adjust(charityTerms, 'CHOAM-11', (terms, view) => ({
  ...terms,
  ordinary: terms.ordinary * multiplier(view),
  bonus: terms.bonus * multiplier(view),
}));
choam.adjust(charityTerms, 'CHOAM-5', (terms, view) =>
  view.seat !== 'choam' && canUse(view, 'charity-income') ? { ...terms, payer: 'choam' } : terms,
);

choam.adjust(bribesBarred, 'CHOAM-13', (barred, reader) => barred || multiplier(reader) === 2);

const changed = choam.event<z.infer<typeof token>>(
  'inflation-changed',
  ({ state }) => (state === 'placed' ? 'CHOAM-9' : 'CHOAM-10'),
  ({ showing }) =>
    showing ? `The Inflation token now shows ${words(showing)}.` : 'The Inflation token left the game.',
);

const place = choam.step('place-inflation', shape({ showing: side }), (game, { showing }) => {
  inflation.set(game.table, { showing, state: 'placed' });
  changed(game, inflation.of(game.table));
});

const inflate = choam.decision('inflate', noArgs, {
  title: 'Place the Inflation token?',
  who: () => 'choam',
  pass: 'Keep it for later',
});

choam
  .action(inflate, 'inflation', 'Place Inflation')
  .one('side', { of: 'word', options: side.options })
  .does((game, _, { side: showing }) =>
    game.next(cancellable({ power: 'inflation', detail: words(showing), proceed: [place({ showing })] })),
  );

choam.on(mentatPowers, 'CHOAM-9', (game, { seat }) => {
  if (seat === 'choam' && inflation.of(game.table).state === 'unused') game.next(inflate({}));
});

choam.on(phaseOpening, 'CHOAM-10', (game) => {
  const { table } = game;
  const { showing, state } = inflation.of(table);
  if (table.phase !== 'mentat' || !showing) return;
  inflation.set(
    table,
    state === 'placed'
      ? { showing: showing === 'double' ? 'cancel' : 'double', state: 'flipped' }
      : { showing: null, state: 'gone' },
  );
  changed(game, inflation.of(table));
});

choam.contribute(pieces, ({ table }) => {
  const { showing } = inflation.of(table);
  return showing ? [{ family: 'marker', id: 'inflation', state: showing, note: words(showing) }] : [];
});
