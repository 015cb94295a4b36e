/** ECARD-3 to ECARD-7. */
import { playCard } from '../../core/cards.js';
import { beforeGo } from '../../core/hooks/turn.js';
import { forceLimit, freeRate, freeRateUsed, revivalTurnEnd, revivesAgain } from '../../core/economy/revival.js';
import { waitingIn } from '../../core/rounds.js';
import { withModule } from '../../data/modules.js';
import { defineModule, type TableView } from '../../kernel/index.js';
import { statusOf } from '../../state/table.js';

const m = defineModule('recruits', withModule('ecaz-cards'));
export { m as recruits };

const LIMIT = 7;

export const recruiting = m.lasting('recruits');
/** Has finished a revival turn before the card was played. */
const finishedEarly = m.lasting('revived-before-recruits');
const secondTurns = m.lasting('second-revival-turns');
const revivalsOver = m.lasting('revivals-over');

function isTime(reader: TableView): boolean {
  const { phase, declared } = reader.table;
  const resolving = declared.some(
    (entry) => entry.kind === 'revival' || (entry.kind === 'payment' && entry.purpose === 'revival'),
  );
  return phase === 'revival' && !resolving && !revivalsOver.holds(reader) && !recruiting.holds(reader);
}

const began = m.event<object>(
  'recruits',
  'ECARD-4',
  () => `Free revival is doubled for everyone, and the limit is ${LIMIT}.`,
);

m.freeAction('recruits', 'Play Recruits')
  .holding('recruits')
  .when(isTime)
  .does((game, seat) => {
    playCard(game, seat, 'recruits', 'ECARD-3');
    recruiting.begin(game, 'phase');
    began(game, {});
  });

m.adjust(freeRate, 'ECARD-4', (rate, reader) => (recruiting.holds(reader) ? 2 * rate : rate));
m.adjust(forceLimit, 'ECARD-5', (limit, reader) => (recruiting.holds(reader) ? LIMIT : limit));
m.adjust(freeRateUsed, 'ECARD-7', (used, reader, seat) =>
  recruiting.holds(reader) ? statusOf(reader.table, seat).revived.free : used,
);
m.adjust(revivesAgain, 'ECARD-7', (again, reader) => again || secondTurns.holds(reader));

m.on(revivalTurnEnd, 'ECARD-7', (game, { seat }) => {
  if (!recruiting.holds(game)) finishedEarly.begin(game, 'phase', seat);
});

m.on(beforeGo, 'ECARD-7', (game, { round }) => {
  const waiting = waitingIn(game.table, 'revival');
  if (round !== 'revival' || waiting.length > 0) return;
  if (recruiting.holds(game) && !secondTurns.holds(game)) {
    secondTurns.begin(game, 'phase');
    waiting.push(...game.table.order.filter((seat) => finishedEarly.holds(game, seat)));
  }
  if (waiting.length === 0) revivalsOver.begin(game, 'phase');
});
