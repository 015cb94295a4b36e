import type { GameEvent } from '@arrakis/engine';
import { LEADERS, nameOf, words, type Outcome, type Side } from '@arrakis/engine/internal';
import type { ReactElement } from 'react';
import { LeaderDisc } from '../art/Cards';
import { liveryStyle } from '../art/palette';
import { RuleLink } from '../help/HelpProvider';
import { CardHandle } from '../inspect/handles';
import { FactionName } from '../ui/bits';
import { Modal } from '../ui/Modal';
import { tinted } from './Chronicle';
import { sentenceOf } from './recorded';

type Resolved = Outcome & { territory: string; sides: [Side, Side] };

export const battleIn = (event: GameEvent | undefined): Resolved | null =>
  event?.type === 'battle-resolved' ? (event.data as Resolved) : null;

function fateOf(side: Side, foe: Side, kind: Resolved['kind']): string {
  if (foe.callers.length > 0) return 'A traitor!';
  if (kind === 'explosion') return 'Killed in the explosion';
  if (kind !== 'totals') return 'Unharmed';
  const weapon = foe.plan?.weapon;
  if (side.leaderKilled) return 'Killed';
  return weapon ? `Survives the ${nameOf('card', weapon)}` : 'Survives';
}

/** The total's parts. Whatever the dial and the printed leader do not account for came from cards and powers. */
function sumOf({ plan, leaderKilled, total }: Side, foe: Side): [string, string][] {
  if (!plan) return [];
  const burnt = plan.weapon === 'stone-burner' || foe.plan?.weapon === 'stone-burner';
  if (burnt && total !== null)
    return [
      ['Dial', String(plan.dial)],
      ['Stone Burner: only undialed forces count', String(total)],
    ];
  const disc = plan.leader === 'cheap-hero' ? null : plan.leader;
  const led = !disc || leaderKilled ? 0 : disc === 'zoal' ? (total ?? 0) - plan.dial : LEADERS[disc].strength;
  const lines: [string, string][] = [[plan.spice > 0 ? `Dial, with ${plan.spice} spice` : 'Dial', String(plan.dial)]];
  if (total === null) return lines;
  const rest = total - plan.dial - led;
  lines.push([leaderKilled ? 'Leader, killed' : 'Leader', `+${led}`]);
  if (rest !== 0) lines.push(['Cards and powers', rest > 0 ? `+${rest}` : `−${-rest}`]);
  return lines;
}

function Plan({ side, foe, battle }: { side: Side; foe: Side; battle: Resolved }): ReactElement {
  const { plan, lead, total } = side;
  const leader = plan?.leader;
  const extras = Object.entries(plan?.extras ?? {}).filter(([, value]) => value);
  return (
    <section className={`reveal-side ${battle.winner === lead ? 'won' : ''}`} style={liveryStyle(lead)}>
      <h3>
        <FactionName faction={lead} size={26} /> {battle.winner === lead && <span className="spice">wins</span>}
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
          {extras.map(([name, value]) => (value === true ? words(name) : `${words(name)} ${String(value)}`)).join(', ')}
        </p>
      )}
      <dl className="receipt">
        {sumOf(side, foe).map(([label, amount]) => (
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
  if (!event || !battle) return null;
  const [aggressor, defender] = battle.sides;
  const from = events.findLastIndex(({ type }, at) => at < index && type === 'plan-revealed') + 1;
  const end = events.findIndex(({ type }, at) => at > index && (type === 'battle-chosen' || type === 'phase-began'));
  const story = events.slice(from, end < 0 ? undefined : end).filter((each) => each !== event);

  return (
    <Modal title={`Battle for ${nameOf('territory', battle.territory)}`} size="wide" onClose={onClose}>
      <div className="stack">
        <div className="reveal">
          <Plan side={aggressor} foe={defender} battle={battle} />
          <Plan side={defender} foe={aggressor} battle={battle} />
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
