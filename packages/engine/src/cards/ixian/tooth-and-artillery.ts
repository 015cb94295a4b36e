/** The two weapons that strike both leaders (IXCARD-8 to IXCARD-11, RCARD-48 to RCARD-51). */
import { armsOf, getsThrough } from '../../core/battle/result.js';
import { battleOf, planOf } from '../../core/battle/sides.js';
import { arms, bounty, cardKeepable, leaderDies, leaderStrength, plansRevealed } from '../../core/hooks/battle.js';
import type { Attack } from '../../data/cards.js';
import type { FactionId } from '../../data/factions.js';
import { anyOf, withModule } from '../../data/modules.js';
import { factionName } from '../../data/names.js';
import { defineModule, type TableView } from '../../kernel/index.js';
import { oneSeat } from '../../state/atoms.js';
import type { Side } from '../../state/battle.js';

const m = defineModule('tooth-and-artillery', anyOf(withModule('ixian-cards'), withModule('replacement-cards')));
export { m as toothAndArtillery };

const toothUnused = m.lasting('poison-tooth-unused');

const strikesWith = (reader: TableView, side: Side, attack: Attack): boolean =>
  armsOf(reader, side).attacks.includes(attack);

const choose = m.decision('tooth', oneSeat, {
  title: 'Use the Poison Tooth on both leaders?',
  who: (_, { seat }) => seat,
});

const chose = m.event<{ seat: FactionId; used: boolean }>(
  'poison-tooth-chosen',
  'IXCARD-8',
  ({ seat, used }) => `${factionName(seat)} ${used ? 'used' : 'did not use'} the Poison Tooth.`,
);

m.action(choose, 'use-poison-tooth', 'Use it').does((game, seat) => chose(game, { seat, used: true }));

m.action(choose, 'pass', 'Leave it unused').does((game, seat) => {
  toothUnused.begin(game, 'battle', seat);
  chose(game, { seat, used: false });
});

/** A side that only copies the Tooth chooses first (RCARD-15). */
m.on(plansRevealed, 'IXCARD-8', (game) => {
  const isReal = (side: Side): number => Number(planOf(side).weapon === 'poison-tooth');
  const armed = battleOf(game.table).sides.filter((side) => strikesWith(game, side, 'tooth'));
  for (const { lead } of armed.sort((a, b) => isReal(a) - isReal(b))) game.next(choose({ seat: lead }));
});

m.adjust(arms, 'IXCARD-8', (held, reader, { lead }) =>
  toothUnused.holds(reader, lead) ? { ...held, attacks: [] } : held,
);

/** What they do to the opposing leader is the ordinary rule; this adds their own side's. */
m.adjust(leaderDies, 'IXCARD-12', (dies, reader, side) => {
  if (dies) return true;
  const { attacks, stops } = armsOf(reader, side);
  const onBoth = attacks.filter((attack) => attack === 'tooth' || attack === 'artillery');
  return getsThrough(onBoth, stops);
});

const isShelled = (reader: TableView): boolean =>
  battleOf(reader.table).sides.some((side) => strikesWith(reader, side, 'artillery'));

m.adjust(leaderStrength, 'IXCARD-10', (strength, reader) => (isShelled(reader) ? 0 : strength));

m.adjust(bounty, 'IXCARD-10', (reward, reader) =>
  battleOf(reader.table).outcome?.kind !== 'traitor' && isShelled(reader) ? 0 : reward,
);

m.adjust(cardKeepable, 'IXCARD-9', (keepable, reader, { side, card }) => {
  if (card === 'artillery-strike') return false;
  return keepable && (card !== 'poison-tooth' || toothUnused.holds(reader, side.lead));
});
