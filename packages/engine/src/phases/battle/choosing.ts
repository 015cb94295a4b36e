/** Which battle comes next (BATTLE-5 to BATTLE-8). */
import { pendingBattles } from '../../core/battle/sides.js';
import { battleOrder, battlesToFight, betweenBattles, type PendingBattle } from '../../core/hooks/battle.js';
import { phaseEnd } from '../../core/hooks/turn.js';
import { clearMarksOfUse } from '../../core/leaders.js';
import type { FactionId } from '../../data/factions.js';
import { defineModule, type Step, type TableView } from '../../kernel/index.js';
import { noArgs } from '../../state/atoms.js';
import { distinct } from '../../state/lists.js';
import { fight } from './sequence.js';

export const battlesRules = defineModule('battles');

function battlesOf(reader: TableView, seat: FactionId, pending = pendingBattles(reader)): PendingBattle[] {
  const own = pending.filter(({ seats }) => seats.includes(seat));
  return battlesToFight(reader, own, seat);
}

const opponentIn = ({ seats }: PendingBattle, seat: FactionId): FactionId => (seats[0] === seat ? seats[1] : seats[0]);

function nextAggressor(reader: TableView, pending = pendingBattles(reader)): FactionId | null {
  return (
    battleOrder(reader, reader.table.order, null).find((seat) => battlesOf(reader, seat, pending).length > 0) ?? null
  );
}

const choose = battlesRules.decision('choose', noArgs, {
  title: 'Choose your next battle',
  who: (game) => nextAggressor(game),
});

battlesRules
  .action(choose, 'choose-battle', 'Fight')
  .one('territory', {
    of: 'territory',
    options: (view) => distinct(battlesOf(view, view.seat).map(({ territory }) => territory)),
  })
  .one('opponent', {
    of: 'faction',
    options: (view, { territory }) =>
      battlesOf(view, view.seat)
        .filter((each) => each.territory === territory)
        .map((each) => opponentIn(each, view.seat)),
  })
  .does((game, seat, { territory, opponent }) => game.next(fight({ territory, aggressor: seat, defender: opponent })));

export const nextBattle: Step<Record<string, never>> = battlesRules.step('next', noArgs, (game) => {
  const pending = pendingBattles(game);
  const aggressor = nextAggressor(game, pending);
  const [first, ...others] = aggressor ? battlesOf(game, aggressor, pending) : [];
  if (!aggressor || !first) return;
  game.next(
    others.length > 0
      ? choose({})
      : fight({ territory: first.territory, aggressor, defender: opponentIn(first, aggressor) }),
    betweenBattles({}),
    nextBattle({}),
  );
});

battlesRules.on(phaseEnd, 'BATTLE-8', (game) => {
  if (game.table.phase === 'battle') clearMarksOfUse(game);
});
