import {
  allocate,
  Game,
  isEvent,
  presence,
  scenario,
  statusOf,
  type Action,
  type FactionId,
  type ForceGroup,
  type ForceKind,
  type GameEvent,
  type SeatView,
  type Tokens,
} from '@arrakis/engine';
import { must } from '@arrakis/engine/host';
import type { BattleRecord, Outcome, RecordedSide } from './record.js';
import { stageBattle, STARTING_SPICE } from './stage.js';

/** What the record says this seat did. Every power that the record does not cover is declined. */
function recordedAction(view: SeatView, record: BattleRecord): Action {
  const { table, seat } = view;
  const offered = (type: string): boolean => view.prompt?.actions.includes(type) ?? false;
  const inBattle = ({ regular, elite }: Tokens): Record<string, number> => {
    const groups = presence(table, must(table.battle, 'a battle').territory, seat);
    const ofKind = (kind: ForceKind): ForceGroup[] => groups.filter((group) => group.kind === kind);
    return { ...allocate(ofKind('regular'), regular), ...allocate(ofKind('elite'), elite) };
  };
  const side = [record.aggressor, record.defender].find(({ faction }) => faction === seat);
  if (side && offered('plan')) {
    const { leader, weapon, defense, spice, dial, kwisatzHaderach } = side;
    return { type: 'plan', leader, weapon, defense, spice, dial, ...(kwisatzHaderach && { kwisatzHaderach }) };
  }
  if (side && offered('lose-forces')) {
    const { regularFull, regularHalf, eliteFull, eliteHalf } = side.dialed;
    const dialed = { regular: regularFull + regularHalf, elite: eliteFull + eliteHalf };
    return {
      type: 'lose-forces',
      forces: inBattle(dialed),
    };
  }
  const regular = record.outcome.cyborgLossesReplaced;
  if (regular > 0 && offered('exchange-suboids')) {
    return { type: 'exchange-suboids', forces: inBattle({ regular, elite: 0 }) };
  }
  if (offered('keep-cards')) return { type: 'keep-cards', cards: [] };
  return { type: ['call-traitor', 'call-for-ally', 'use-poison-tooth'].find(offered) ?? 'pass' };
}

function bountyIn(events: readonly GameEvent[]): number {
  return events
    .filter((event) => isEvent(event, 'spice-gained') && event.rule === 'BATTLE-26')
    .reduce((sum, { data }) => sum + (data as { amount: number }).amount, 0);
}

/** Plays a recorded battle through real actions, and says how it came out here. Throws if the engine refuses one. */
export function playBattle(record: BattleRecord): Outcome {
  const game = new Game(scenario(stageBattle(record)));
  const events: GameEvent[] = [];
  while (game.state.table.phase === 'battle') {
    const seat = must(game.asked[0], 'somebody to ask');
    const action = recordedAction(game.view(seat), record);
    const applied = game.apply(seat, action);
    if (!applied.ok) throw new Error(`${seat} was refused ${JSON.stringify(action)}: ${applied.error.message}`);
    events.push(...applied.events);
  }

  const { table, secrets } = game.state;
  const resolved = must(
    events.find(({ type }) => type === 'battle-resolved'),
    'a battle',
  ).data as { kind: string; winner: FactionId | null };
  const { aggressor, defender } = record;
  const both = <T>(read: (side: RecordedSide) => T): { aggressor: T; defender: T } => ({
    aggressor: read(aggressor),
    defender: read(defender),
  });
  return {
    winner: resolved.winner,
    explosion: resolved.kind === 'explosion',
    leadersKilled: [aggressor, defender].flatMap(({ leader }) =>
      leader && leader !== 'cheap-hero' && table.leaders[leader]?.dead ? [leader] : [],
    ),
    kwisatzHaderachKilled: table.leaders['kwisatz-haderach']?.dead ?? false,
    forcesLost: both(({ faction }) => statusOf(table, faction).tanks),
    spiceForLeaders: bountyIn(events),
    spiceChange: both(({ faction }) => must(secrets[faction], 'a seated faction').spice - STARTING_SPICE),
  };
}
