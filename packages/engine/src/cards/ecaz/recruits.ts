/** ECARD-3 to ECARD-7. */
import {
  beforeGo,
  defineModule,
  forceLimit,
  freeRate,
  freeRateUsed,
  playCard,
  revivalTurnEnd,
  revivesAgain,
  statusOf,
  waitingIn,
  withModule,
  type TableView,
} from '../../authoring.js';

export const recruits = defineModule('recruits', withModule('ecaz-cards'));

const LIMIT = 7;

const recruiting = recruits.lasting('recruits');
/** Has finished a revival turn before the card was played. */
const finishedEarly = recruits.lasting('revived-before-recruits');
const secondTurns = recruits.lasting('second-revival-turns');
const revivalsOver = recruits.lasting('revivals-over');

function isTime(reader: TableView): boolean {
  const { phase, declared } = reader.table;
  const resolving = declared.some(
    (entry) => entry.kind === 'revival' || (entry.kind === 'payment' && entry.purpose === 'revival'),
  );
  return phase === 'revival' && !resolving && !revivalsOver.holds(reader) && !recruiting.holds(reader);
}

const began = recruits.event<object>(
  'recruits',
  'ECARD-4',
  () => `Free revival is doubled for everyone, and the limit is ${LIMIT}.`,
);

recruits
  .freeAction('recruits', 'Play Recruits')
  .holding('recruits')
  .when(isTime)
  .does((game, seat) => {
    playCard(game, seat, 'recruits', 'ECARD-3');
    recruiting.begin(game, 'phase');
    began(game, {});
  });

recruits.adjust(freeRate, 'ECARD-4', (rate, reader) => (recruiting.holds(reader) ? 2 * rate : rate));
recruits.adjust(forceLimit, 'ECARD-5', (limit, reader) => (recruiting.holds(reader) ? LIMIT : limit));
recruits.adjust(freeRateUsed, 'ECARD-7', (used, reader, seat) =>
  recruiting.holds(reader) ? statusOf(reader.table, seat).revived.free : used,
);
recruits.adjust(revivesAgain, 'ECARD-7', (again, reader) => again || secondTurns.holds(reader));

recruits.on(revivalTurnEnd, 'ECARD-7', (game, { seat }) => {
  if (!recruiting.holds(game)) finishedEarly.begin(game, 'phase', seat);
});

recruits.on(beforeGo, 'ECARD-7', (game, { round }) => {
  const waiting = waitingIn(game.table, 'revival');
  if (round !== 'revival' || waiting.length > 0) return;
  if (recruiting.holds(game) && !secondTurns.holds(game)) {
    secondTurns.begin(game, 'phase');
    waiting.push(...game.table.order.filter((seat) => finishedEarly.holds(game, seat)));
  }
  if (waiting.length === 0) revivalsOver.begin(game, 'phase');
});
