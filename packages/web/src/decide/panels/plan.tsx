import {
  battleResult,
  battleTerms,
  choices,
  countForces,
  nameOf,
  planOptions,
  planStrength,
  quoteAction,
  type BattleResult,
  type Combatant,
  type FieldChoices,
  type PlanParts,
  type SideResult,
  type View,
} from '@arrakis/engine';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { counted, listOf } from '../../lore/phrases';
import { tokenCount } from '../../table/facts';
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
    <div className="dial" role="group" aria-label="Dial and spice" data-field="dial" data-settled={step.settled}>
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
      {planOptions(view).demands.map((demand) => (
        <p key={demand} className="notice small">
          {demand}.
        </p>
      ))}
    </>
  );
}

/** What is sure to go wrong, going by the plan itself and what has been foreseen of the other. */
function selfHarm({ kind }: BattleResult, own: SideResult, foe: Combatant): string | null {
  if (kind === 'explosion') return 'A Lasgun with a Shield explodes: everything in the territory is lost.';
  const { weapon } = foe.told;
  return weapon && own.leaderKilled
    ? `Nothing in this plan stops the ${nameOf('card', weapon)}: your leader will die.`
    : null;
}

function Line({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Forecast({ view, draft: { action } }: PanelProps<'plan'>): ReactElement | null {
  const { sides } = battleTerms(view);
  const [side, foe] = sides[0].lead === view.seat ? sides : [sides[1], sides[0]];
  if (!action) return null;
  const plan = action as PlanParts;
  const result = battleResult(view, { [side.lead]: plan, [foe.lead]: { ...foe.told, extras: {} } });
  const own = result.sides.find(({ lead }) => lead === side.lead);
  if (!own) return null;
  const { total, totalIfKilled } = planStrength(view, side.lead, plan);
  const warning = selfHarm(result, own, foe);
  const losses = own.dialed.map(tokenCount);
  const [fewest, most] = [Math.min(...losses), Math.max(...losses)];
  const cards = [action.weapon, action.defense].flatMap((card) => (card ? [nameOf('card', card)] : []));
  const price = quoteAction(view, action)?.price ?? 0;
  return (
    <>
      {warning && <p className="notice error small">{warning}</p>}
      <dl className="receipt" aria-label="Quote">
        <div className="receipt-total">
          <dt>Your total</dt>
          <dd>
            {total}
            {action.leader === 'zoal' && ' + their leader'}
            {totalIfKilled !== total && <span className="muted small"> ({totalIfKilled} if your leader dies)</span>}
          </dd>
        </div>
        {losses.length > 0 && (
          <Line label="If you win, the dial costs">
            {fewest === most ? counted(most, 'force') : `${fewest} to ${most} forces`}
          </Line>
        )}
        <Line label="If you lose, it costs">
          {listOf([`your ${counted(countForces(side.forces), 'force')}`, ...cards])}
        </Line>
        {price > 0 && (
          <Line label="You pay, win or lose">
            <Spice amount={price} />
          </Line>
        )}
      </dl>
    </>
  );
}

export const planPanel: Panel<'plan'> = {
  Heading: Demands,
  controls: { spice: () => null, dial: Dial },
  Summary: Forecast,
  confirm: (_, { dial, spice }) => `Submit plan: dial ${dial}${spice ? `, with ${spice} spice` : ''}`,
};
