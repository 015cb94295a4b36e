import { isEvent, nameOf, type EventOf, type GameEvent, type Side } from '@arrakis/engine';
import type { ReactElement } from 'react';
import { LeaderDisc } from '../art/Cards';
import { liveryStyle } from '../art/palette';
import { RuleLink } from '../help/HelpProvider';
import { CardHandle } from '../inspect/handles';
import { verbFor } from '../lore/phrases';
import { FactionName } from '../ui/bits';
import { Modal } from '../ui/Modal';
import { tinted } from './Chronicle';
import { sentenceOf } from './recorded';

type Resolved = EventOf<'battle-resolved'>['data'];

export const battleIn = (event: GameEvent | undefined): Resolved | null =>
  isEvent(event, 'battle-resolved') ? event.data : null;

function fateOf(side: Side, foe: Side, kind: Resolved['kind']): string {
  if (foe.callers.length > 0) return 'A traitor!';
  if (kind === 'explosion') return 'Killed in the explosion';
  if (kind !== 'totals') return 'Unharmed';
  const weapon = foe.plan?.weapon;
  if (side.leaderKilled) return 'Killed';
  return weapon ? `Survives the ${nameOf('card', weapon)}` : 'Survives';
}

/** The total's parts, as the engine told them. A battle stored by release 0.1.0 does not say what the leader added. */
function sumOf({ plan, leaderKilled, total }: Side, led: number | undefined, burnt: boolean): [string, string][] {
  if (!plan) return [];
  const lines: [string, string][] = [[plan.spice > 0 ? `Dial, with ${plan.spice} spice` : 'Dial', String(plan.dial)]];
  if (total === null) return lines;
  if (burnt) return [...lines, ['Stone Burner: only undialed forces count', String(total)]];
  const rest = total - plan.dial - (led ?? 0);
  if (led !== undefined) lines.push([leaderKilled ? 'Leader, killed' : 'Leader', signed(led)]);
  if (rest !== 0) lines.push([led === undefined ? 'Leader, cards and powers' : 'Cards and powers', signed(rest)]);
  return lines;
}

const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

function Plan({ side, foe, battle, burnt }: { side: Side; foe: Side; battle: Resolved; burnt: boolean }): ReactElement {
  const { plan, lead, total } = side;
  const leader = plan?.leader;
  const extras = Object.entries(plan?.extras ?? {}).filter(([, value]) => value);
  return (
    <section className={`reveal-side ${battle.winner === lead ? 'won' : ''}`} style={liveryStyle(lead)}>
      <h3>
        <FactionName faction={lead} size={26} />{' '}
        {battle.winner === lead && <span className="spice">{verbFor(lead, 'wins', 'win')}</span>}
      </h3>
      <div className="reveal-plan">
        <span className="leader">
          {leader === 'cheap-hero' ? (
            <CardHandle id={leader} />
          ) : (
            leader && <LeaderDisc id={leader} size={72} dead={side.leaderKilled} />
          )}
          <strong>{leader ? nameOf('leader', leader) : 'No leader'}</strong>
          {leader && <span className={side.leaderKilled ? 'bad' : 'good'}>{fateOf(side, foe, battle.kind)}</span>}
        </span>
        {(['weapon', 'defense'] as const).map((slot) => {
          const card = plan?.[slot];
          return card ? (
            <CardHandle key={slot} id={card} />
          ) : (
            <span key={slot} className="card empty">
              No {slot}
            </span>
          );
        })}
      </div>
      {extras.length > 0 && (
        <p className="small">
          With{' '}
          {extras
            .map(([name, value]) =>
              value === true ? nameOf('word', name) : `${nameOf('word', name)} ${String(value)}`,
            )
            .join(', ')}
        </p>
      )}
      <dl className="receipt">
        {sumOf(side, battle.led?.[battle.sides.indexOf(side)], burnt).map(([label, amount]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{amount}</dd>
          </div>
        ))}
        <div className="receipt-total">
          <dt>Total</dt>
          <dd>{total ?? 'does not count'}</dd>
        </div>
      </dl>
    </section>
  );
}

interface Props {
  events: readonly GameEvent[];
  /** Where the battle's result stands among the events. */
  index: number;
  onClose(): void;
}

/** Both plans side by side, how the totals came about, and what followed. */
export function BattleReveal({ events, index, onClose }: Props): ReactElement | null {
  const event = events[index];
  const battle = battleIn(event);
  const [aggressor, defender] = battle?.sides ?? [];
  if (!event || !battle || !aggressor || !defender) return null;
  const from = events.findLastIndex((each, at) => at < index && isEvent(each, 'plan-revealed')) + 1;
  const end = events.findIndex(
    (each, at) => at > index && (isEvent(each, 'battle-chosen') || isEvent(each, 'phase-began')),
  );
  const story = events.slice(from, end < 0 ? undefined : end).filter((each) => each !== event);
  const burnt = story.some((each) => isEvent(each, 'stone-burner-used'));

  return (
    <Modal title={`Battle for ${nameOf('territory', battle.territory)}`} size="wide" onClose={onClose}>
      <div className="stack">
        <div className="reveal">
          <Plan side={aggressor} foe={defender} battle={battle} burnt={burnt} />
          <Plan side={defender} foe={aggressor} battle={battle} burnt={burnt} />
        </div>
        <p className="verdict">
          {sentenceOf(event)} <RuleLink rule={event.rule} />
        </p>
        <ul>
          {story.map((each, at) => (
            <li key={at} className="entry">
              <p>{tinted(sentenceOf(each))}</p>
              <RuleLink rule={each.rule} />
            </li>
          ))}
        </ul>
        <button className="button primary" onClick={onClose}>
          Continue
        </button>
      </div>
    </Modal>
  );
}
