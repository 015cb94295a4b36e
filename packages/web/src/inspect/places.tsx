import {
  BOARD,
  forcesIn,
  locationInfo,
  nameOf,
  statusOf,
  territoryInfo,
  WORLDS,
  type Territory,
  type View,
  type WorldId,
} from '@arrakis/engine';
import type { ReactElement } from 'react';
import { forceNoun, ForceToken } from '../art/Tokens';
import { RuleLink } from '../help/HelpProvider';
import { listOf } from '../lore/phrases';
import { pieceLore } from '../lore/pieces';
import { WORLD_LORE } from '../lore/worlds';
import { leadersIn, territoryOf } from '../table/facts';
import { tokensOf, worldState } from '../table/pieces';
import { FactionName, Spice } from '../ui/bits';
import { LeaderHandle, PieceTag } from './handles';
import { Sheet } from './Sheet';
import { useInspect } from './subject';

const ADVANTAGES: Record<string, [string, string]> = {
  arrakeen: ['Its occupants have ornithopters: they move 3 territories and collect 3 spice a force.', 'MOVE-5'],
  carthag: ['Its occupants have ornithopters: they move 3 territories and collect 3 spice a force.', 'MOVE-5'],
  'hidden-mobile-stronghold': [
    'The Ixians move it before each storm. Others enter only from the location it points to.',
    'IX-12',
  ],
};

function groundOf({ terrain, sheltered, shelteredOnlyByShieldWall }: Territory, wallStands: boolean): [string, string] {
  if (terrain === 'polar') return ['Neutral ground: no storm, no battle, and room for everyone.', 'BATTLE-2'];
  if (terrain === 'world')
    return ['A Homeworld: its native’s reserves stand here, and other factions can invade it.', 'HOME-3'];
  const kind =
    {
      stronghold: 'A stronghold: it counts toward victory, and holds two factions at most.',
      rock: 'Rock.',
      site: 'A Discovery site.',
    }[terrain as string] ?? 'Sand.';
  if (shelteredOnlyByShieldWall)
    return [
      `${kind} ${wallStands ? 'Sheltered from the storm while the Shield Wall stands.' : 'Open to the storm, now that the Shield Wall has fallen.'}`,
      'STORM-10',
    ];
  return [`${kind} ${sheltered ? 'Sheltered from the storm.' : 'The storm destroys forces here.'}`, 'STORM-9'];
}

function WorldFacts({ view, id }: { view: View; id: WorldId }): ReactElement {
  const { highAt, strengthHigh, strengthLow, spice } = WORLDS[id];
  const { high, low, occupied, rule } = WORLD_LORE[id];
  return (
    <dl className="facts">
      <dt>Now</dt>
      <dd>{worldState(view, id)}</dd>
      <dt>High ({highAt} or more)</dt>
      <dd>
        {high} Battle bonus {strengthHigh}.
      </dd>
      <dt>Low</dt>
      <dd>
        {low} {id !== 'world:salusa-secundus' && 'One more spice with charity, and one more free revival.'} Battle bonus{' '}
        {strengthLow}.
      </dd>
      <dt>Occupied</dt>
      <dd>
        {occupied} The occupier collects {spice} spice. <RuleLink rule={rule} />
      </dd>
    </dl>
  );
}

export function TerritorySheet({ view, id }: { view: View; id: string }): ReactElement {
  const { table } = view;
  const territory = territoryInfo(id);
  const [ground, rule] = groundOf(territory, table.shieldWall);
  const site = pieceLore('discovery', id);
  const [advantage, advantageRule = rule] = ADVANTAGES[id] ?? (site ? [site.text, site.rule] : []);
  const worms = id === 'shield-wall' && tokensOf(view).find((piece) => piece.id === 'worm-count');
  const host = table.annexes[id];
  const neighbours = new Set(
    [...territory.locations.flatMap((part) => locationInfo(part).adjacent), ...(host ? [host] : [])].map(territoryOf),
  );
  neighbours.delete(id);

  return (
    <Sheet rules={[rule, advantageRule]}>
      <p>
        {ground} {advantage}
      </p>
      {worms && <PieceTag piece={worms} />}
      {territory.terrain === 'world' && <WorldFacts view={view} id={id as WorldId} />}
      <ul className="listing">
        {territory.locations.map((location) => {
          const { sector } = locationInfo(location);
          const groups = table.forces.filter((group) => group.location === location);
          const spice = table.spice[location];
          return (
            <li key={location}>
              {sector !== null && <strong>Sector {sector}</strong>}
              {sector !== null && sector === table.storm && <span className="bad">in storm</span>}
              {spice && <Spice amount={spice} />}
              {groups.map((group) => (
                <span key={`${group.faction}/${group.kind}`}>
                  <ForceToken {...group} /> {nameOf('faction', group.faction)}{' '}
                  {forceNoun(group.faction, group.kind, group.count)}
                </span>
              ))}
              {groups.length === 0 && <span className="muted">no forces</span>}
              {groups.some(({ kind }) => kind === 'no-field') && (
                <PieceTag piece={{ family: 'marker', id: 'no-field', location }} />
              )}
              {tokensOf(view)
                .filter((piece) => piece.location === location)
                .map((piece, index) => (
                  <PieceTag key={index} piece={piece} />
                ))}
            </li>
          );
        })}
      </ul>
      {neighbours.size > 0 && (
        <p className="muted">Next to {listOf([...neighbours].map((next) => nameOf('territory', next)))}.</p>
      )}
    </Sheet>
  );
}

/** The map as a list, for a keyboard or a screen reader. Occupied territories come first. */
export function TerritoryList({ view }: { view: View }): ReactElement {
  const { table } = view;
  const inspect = useInspect();
  const rows = [...BOARD.territories, ...Object.keys(table.annexes).map(territoryInfo)].map(
    ({ id, name, locations }) => ({
      id,
      name,
      groups: forcesIn(table, id),
      spice: locations.reduce((sum, location) => sum + (table.spice[location] ?? 0), 0),
      stormy: table.storm !== null && locations.some((location) => locationInfo(location).sector === table.storm),
    }),
  );
  const isBare = (row: (typeof rows)[number]): number => Number(row.groups.length + row.spice === 0);
  rows.sort((a, b) => isBare(a) - isBare(b) || a.name.localeCompare(b.name));
  return (
    <div className="stack">
      {table.storm !== null && (
        <div>
          <PieceTag piece={{ family: 'marker', id: 'storm', note: `sector ${table.storm}` }} />
        </div>
      )}
      <ul className="listing">
        {rows.map(({ id, name, groups, spice, stormy }) => (
          <li key={id}>
            <button className="button quiet" onClick={() => inspect({ kind: 'territory', id })}>
              {name}
            </button>
            {stormy && <span className="bad">storm</span>}
            {spice > 0 && <Spice amount={spice} />}
            {groups.map((group, index) => (
              <ForceToken key={index} {...group} />
            ))}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function TanksSheet({ view }: { view: View }): ReactElement {
  const { table } = view;
  return (
    <Sheet rules={['REVIVE-2', 'REVIVE-5']}>
      <p>
        Dead forces and leaders wait here. Each turn a faction may revive up to 3 forces, and one leader once all five
        of its leaders have died.
      </p>
      <ul className="listing">
        {table.order.map((faction) => {
          const { tanks } = statusOf(table, faction);
          const veiled = table.veiled.filter(({ of }) => of === faction);
          return (
            <li key={faction}>
              <FactionName faction={faction} />
              {(['regular', 'elite'] as const).map(
                (kind) =>
                  tanks[kind] > 0 && <ForceToken key={kind} faction={faction} kind={kind} count={tanks[kind]} />,
              )}
              {leadersIn(view, faction).map(
                (leader) => leader.dead && <LeaderHandle key={leader.id} leader={leader} />,
              )}
              {veiled.map(({ by, dead }, index) => (
                <span key={index} className="muted small">
                  an unnamed leader {dead ? 'killed' : 'held captive'} by {nameOf('faction', by)}
                </span>
              ))}
            </li>
          );
        })}
      </ul>
    </Sheet>
  );
}
