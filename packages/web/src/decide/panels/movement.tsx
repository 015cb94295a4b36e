import {
  describeForces,
  entryTo,
  forcesIn,
  groupsOf,
  locationInfo,
  nameOf,
  reachOf,
  WORLDS,
  type ActionOf,
  type Extras,
  type ForceGroup,
  type View,
} from '@arrakis/engine';
import type { ReactElement } from 'react';
import { RuleLink } from '../../help/HelpProvider';
import { territoryOf } from '../../table/facts';
import { countsOf, draftOf } from '../draft';
import { Field, type FieldProps } from '../Field';
import { Receipt } from '../Receipt';
import type { Panel, PanelProps } from './panel';

type Journey = ActionOf<'ship' | 'move'>;

const carried = ({ seat }: View, { forces }: Journey): ForceGroup[] =>
  seat === 'spectator' ? [] : groupsOf(seat, countsOf(forces));

/** Who is already at the destination, and a warning of the one arrival that is fatal by itself. */
function Company({ view, to }: { view: View; to: string }): ReactElement | null {
  const { table, seat } = view;
  if (locationInfo(to).terrain === 'polar' || locationInfo(to).terrain === 'reserves') return null;
  const others = forcesIn(table, territoryOf(to)).filter(({ faction }) => faction !== seat);
  const present = table.order.filter((faction) => others.some((group) => group.faction === faction));
  if (present.length === 0) return null;
  return (
    <p className="small">
      Already there:{' '}
      {present
        .map(
          (faction) =>
            `${nameOf('faction', faction)}, ${describeForces(others.filter((group) => group.faction === faction))}`,
        )
        .join('; ')}
      .
      {entryTo(view, territoryOf(to)).stranded && (
        <span className="bad">
          {' '}
          Forces left with your ally go to the Tanks. <RuleLink rule="ALLY-9" />
        </span>
      )}
    </p>
  );
}

function ShipmentQuote({ view, draft: { action } }: PanelProps<'ship'>): ReactElement | null {
  if (!action) return null;
  return (
    <>
      <Company view={view} to={action.to} />
      <Receipt view={view} action={action} />
    </>
  );
}

function MoveSummary({ view, draft: { action } }: PanelProps<'move'>): ReactElement | null {
  if (!action) return null;
  const { type: _type, from: _from, to, forces: _forces, ...extras } = action;
  const groups = carried(view, action);
  const { range } = reachOf(view, groups, extras as Extras);
  const bravesStorm = groups.some((first) =>
    reachOf(view, [first, ...groups.filter((other) => other !== first)], extras as Extras).crossesStorm(to),
  );
  return (
    <>
      <Company view={view} to={to} />
      {bravesStorm && (
        <p className="small bad">
          Half of those who enter the storm will die, rounded up. <RuleLink rule="HOUSE-10" />
        </p>
      )}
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

function journey(verb: string, view: View, action: Journey): string {
  const groups = carried(view, action);
  return `${verb} ${groups.length > 0 ? `${describeForces(groups)} ` : ''}to ${nameOf('territory', territoryOf(action.to))}`;
}

export const shipmentPanel: Panel<'ship'> = {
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

export const movementPanel: Panel<'move'> = {
  Summary: MoveSummary,
  suggest: (offer) =>
    offer.kind === 'allocation' ? Object.fromEntries(offer.buckets.map(({ key, max }) => [key, max])) : undefined,
  confirm: (view, action) => journey('Move', view, action),
};
