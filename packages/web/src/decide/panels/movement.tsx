import type { Action, View } from '@arrakis/engine';
import {
  forcesIn,
  forcesPhrase,
  groupsOf,
  locationInfo,
  nameOf,
  orderOf,
  quoteShipment,
  rangeOf,
  statusOf,
  territoryOf,
  WORLDS,
  type Extras,
  type ForceGroup,
} from '@arrakis/engine/internal';
import type { ReactElement } from 'react';
import { RuleLink } from '../../help/HelpProvider';
import { readerOf } from '../../table/facts';
import { countsOf, draftOf } from '../draft';
import { Field, type FieldProps } from '../Field';
import { Receipt } from '../Receipt';
import type { Panel, PanelProps } from './panel';

const carried = (view: View, { forces }: Action): ForceGroup[] => groupsOf(readerOf(view).seat, countsOf(forces));

/** Who is already at the destination, and a warning of the one arrival that is fatal by itself. */
function Company({ view, to }: { view: View; to: string }): ReactElement | null {
  const { table, seat } = readerOf(view);
  if (locationInfo(to).terrain === 'polar' || locationInfo(to).terrain === 'reserves') return null;
  const { ally } = statusOf(table, seat);
  const others = forcesIn(table, territoryOf(to)).filter(({ faction }) => faction !== seat);
  const present = table.order.filter((faction) => others.some((group) => group.faction === faction));
  if (present.length === 0) return null;
  return (
    <p className="small">
      Already there:{' '}
      {present
        .map(
          (faction) =>
            `${nameOf('faction', faction)}, ${forcesPhrase(others.filter((group) => group.faction === faction))}`,
        )
        .join('; ')}
      .
      {ally && present.includes(ally) && ally !== 'ecaz' && seat !== 'ecaz' && (
        <span className="bad">
          {' '}
          Forces left with your ally go to the Tanks. <RuleLink rule="ALLY-9" />
        </span>
      )}
    </p>
  );
}

function ShipmentQuote({ view, draft: { action } }: PanelProps): ReactElement | null {
  if (!action) return null;
  const reader = readerOf(view);
  const { type: _type, ...chosen } = action;
  const fields = { from: null, karama: null, ...chosen } as unknown as Parameters<typeof orderOf>[1];
  return (
    <>
      <Company view={view} to={fields.to} />
      <Receipt view={view} quote={quoteShipment(reader, orderOf(reader, fields), fields.allyPays)} />
    </>
  );
}

function MoveSummary({ view, draft: { action } }: PanelProps): ReactElement | null {
  if (!action) return null;
  const reader = readerOf(view);
  const { type: _type, from: _from, to, forces: _forces, ...extras } = action;
  const range = rangeOf(reader, { seat: reader.seat, forces: carried(view, action), extras: extras as Extras });
  return (
    <>
      <Company view={view} to={String(to)} />
      <p className="muted small">
        Moving is free. This group can go {range} {range === 1 ? 'territory' : 'territories'}.
      </p>
    </>
  );
}

/** Most factions have one way to ship, which is not worth a line. */
function Route(props: FieldProps): ReactElement | null {
  const { offer } = props.step;
  return offer.kind === 'one' && offer.options.length === 1 ? null : <Field {...props} />;
}

function journey(verb: string, view: View, action: Action): string {
  const groups = carried(view, action);
  return `${verb} ${groups.length > 0 ? `${forcesPhrase(groups)} ` : ''}to ${nameOf('territory', territoryOf(String(action.to)))}`;
}

export const shipmentPanel: Panel = {
  controls: { route: Route },
  Summary: ShipmentQuote,
  suggest: (offer) => {
    if (offer.field === 'route' && offer.kind === 'one') return offer.options[0];
    const [first] = offer.kind === 'allocation' ? offer.buckets : [];
    return first && offer.kind === 'allocation' ? { [first.key]: offer.min } : undefined;
  },
  // Selecting a Homeworld says plainly enough what kind of shipment is meant.
  reach: (view, to) => {
    const invasion = { route: 'invade', to };
    return draftOf(view, 'ship', invasion).partial.to === to && to in WORLDS ? invasion : undefined;
  },
  confirm: (view, action) => journey('Ship', view, action),
};

export const movementPanel: Panel = {
  Summary: MoveSummary,
  suggest: (offer) =>
    offer.kind === 'allocation' ? Object.fromEntries(offer.buckets.map(({ key, max }) => [key, max])) : undefined,
  confirm: (view, action) => journey('Move', view, action),
};
