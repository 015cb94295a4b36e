import { choices, type View } from '@arrakis/engine';
import {
  costOf,
  counted,
  explain,
  forcesOfSide,
  countForces,
  isShield,
  keptDemands,
  LEADERS,
  matchingSets,
  ownSide,
  ownWorth,
  tokenCount,
  toPlan,
  type LeaderId,
  type PlanFields,
} from '@arrakis/engine/internal';
import { useMemo, type ReactElement } from 'react';
import { readerOf } from '../../table/facts';
import { Spice } from '../../ui/bits';
import { numbersOf, type Step } from '../draft';
import type { FieldProps } from '../Field';
import { Stepper } from '../Stepper';
import { Wheel } from '../Wheel';
import type { Panel, PanelProps } from './panel';

/** Each legal dial, with the amounts of spice that allow it. */
function dialsOpen(view: View, { offer, before }: Step): Map<number, (number | undefined)[]> {
  if (offer.kind !== 'number') return new Map();
  if (before.spice === undefined) return new Map(numbersOf(offer).map((dial) => [dial, [undefined]]));
  const spiceOffer = choices(view, { ...before, spice: undefined });
  const dials = new Map<number, number[]>();
  for (const spice of spiceOffer?.kind === 'number' ? numbersOf(spiceOffer) : []) {
    const dialOffer = choices(view, { ...before, spice });
    if (dialOffer?.field !== 'dial' || dialOffer.kind !== 'number') continue;
    for (const dial of numbersOf(dialOffer)) dials.set(dial, [...(dials.get(dial) ?? []), spice]);
  }
  return new Map([...numbersOf(offer).map((dial) => [dial, [Number(before.spice)]] as [number, number[]]), ...dials]);
}

/** Players think of the dial first, so turning it brings in as much spice as it needs. */
function Dial({ view, step, set, refused }: FieldProps): ReactElement {
  const open = useMemo(() => dialsOpen(view, step), [view, step]);
  const dials = [...open.keys()].sort((a, b) => a - b);
  const turn = (dial: number): void => {
    const amounts = open.get(dial) ?? [];
    const [least] = amounts;
    set(dial, least === undefined || amounts.some((spice) => spice === step.before.spice) ? {} : { spice: least });
  };
  return (
    <div className="field" role="group" aria-label="Dial" data-settled={step.settled}>
      <div className="dial">
        <Wheel dials={dials} value={Number(step.value)} onChange={turn} />
        <div className="stack tight">
          <p className="field-label">
            <span className="eyebrow">Dial</span> <span className="muted small">up to {dials.at(-1)}</span>
          </p>
          <Stepper label="Dial" value={Number(step.value)} values={dials} onChange={turn} onRefused={refused} />
        </div>
      </div>
    </div>
  );
}

function Demands({ view }: PanelProps): ReactElement {
  return (
    <>
      {keptDemands(readerOf(view)).map(({ id, refusal }) => (
        <p key={id} className="notice small">
          {explain(refusal).message}.
        </p>
      ))}
    </>
  );
}

function Forecast({ view, draft: { action } }: PanelProps): ReactElement | null {
  if (!action) return null;
  const reader = readerOf(view);
  const { type: _type, ...chosen } = action;
  const plan = toPlan({ spice: 0, ...chosen } as unknown as PlanFields);
  const side = ownSide(view.table, reader.seat);
  const strength = plan.leader && plan.leader in LEADERS ? LEADERS[plan.leader as LeaderId].strength : 0;
  const losses = matchingSets(ownWorth(reader), plan.dial, plan.spice).map(tokenCount);
  const [fewest, most] = [Math.min(...losses), Math.max(...losses)];
  const cost = costOf(reader, reader.seat, plan);
  return (
    <>
      {plan.weapon === 'lasgun' && plan.defense && isShield(plan.defense) && (
        <p className="notice error">A Lasgun with a Shield explodes: everything in the territory is lost.</p>
      )}
      <dl className="receipt" aria-label="Quote">
        <div className="receipt-total">
          <dt>Dial and leader, before bonuses</dt>
          <dd>{plan.leader === 'zoal' ? `${plan.dial} + their leader` : plan.dial + strength}</dd>
        </div>
        {losses.length > 0 && (
          <div>
            <dt>If you win, the dial costs</dt>
            <dd>{fewest === most ? counted(most, 'force') : `${fewest} to ${most} forces`}</dd>
          </div>
        )}
        <div>
          <dt>If you lose</dt>
          <dd>all {counted(countForces(forcesOfSide(view.table, side)), 'force')}</dd>
        </div>
        {cost > 0 && (
          <div>
            <dt>You pay, win or lose</dt>
            <dd>
              <Spice amount={cost} />
            </dd>
          </div>
        )}
      </dl>
    </>
  );
}

export const planPanel: Panel = { Heading: Demands, controls: { dial: Dial }, Summary: Forecast };
