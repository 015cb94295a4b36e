import { choices, type FieldChoices, type View } from '@arrakis/engine';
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

function amountsOf(offer: FieldChoices | null, field: string): number[] {
  return offer?.field === field && offer.kind === 'number' ? numbersOf(offer) : [];
}

/** Every legal pairing of a dial with spice. In the Basic game there is no spice to choose. */
function pairings(view: View, { offer, before }: Step): { dial: number; spice?: number }[] {
  if (before.spice === undefined) return amountsOf(offer, 'dial').map((dial) => ({ dial }));
  return amountsOf(choices(view, { ...before, spice: undefined }), 'spice').flatMap((spice) =>
    amountsOf(choices(view, { ...before, spice }), 'dial').map((dial) => ({ dial, spice })),
  );
}

/** Players think of the dial first, so turning it brings in the least spice that it needs. */
function Dial({ view, step, set, refused }: FieldProps): ReactElement {
  const open = useMemo(() => pairings(view, step), [view, step]);
  const dials = [...new Set(open.map(({ dial }) => dial))].sort((a, b) => a - b);
  const amounts = [...new Set(open.flatMap(({ spice }) => spice ?? []))];
  const value = Number(step.value);
  const turn = (dial: number): void => set(dial, { spice: open.find((pair) => pair.dial === dial)?.spice });
  return (
    <div className="dial" role="group" aria-label="Dial and spice" data-settled={step.settled}>
      <Wheel dials={dials} value={value} onChange={turn} />
      <div className="stack tight">
        <p className="eyebrow">Dial, up to {dials.at(-1)}</p>
        <Stepper label="Dial" value={value} values={dials} onChange={turn} onRefused={refused} />
        {amounts.some((spice) => spice > 0) && (
          <>
            <p className="eyebrow">Spice for support</p>
            <Stepper
              label="Spice for support"
              value={Number(step.before.spice)}
              values={amounts}
              onChange={(spice) => set(value, { spice })}
            />
          </>
        )}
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
          <dt>If you lose, it costs</dt>
          <dd>your {counted(countForces(forcesOfSide(view.table, side)), 'force')}</dd>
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

export const planPanel: Panel = {
  Heading: Demands,
  controls: { spice: () => null, dial: Dial },
  Summary: Forecast,
  // In a long form the quote may have scrolled out of sight, but the button never does.
  confirm: (_, { dial, spice }) => `Submit plan: dial ${Number(dial)}${spice ? `, with ${Number(spice)} spice` : ''}`,
};
