import { nameOf, type FactionId, type GameState, type Prompt } from '@arrakis/engine';

const listed = (items: readonly string[]): string => items.join(', ') || 'none';

type Position = Pick<GameState, 'table' | 'secrets'>;
/** A recording keeps what was asked, but not what was legal. */
type Asked = Pick<Prompt, 'seat' | 'title' | 'decision'> & Partial<Pick<Prompt, 'actions'>>;

function factionLines({ table, secrets }: Position, faction: FactionId, open: boolean): string[] {
  const status = table.factions[faction];
  const own = open ? secrets[faction] : undefined;
  if (!status) return [];
  const forces = table.forces
    .filter((group) => group.faction === faction)
    .map(
      ({ count, kind, location }) =>
        `${count}${kind === 'regular' ? '' : ` ${kind}`} in ${nameOf('location', location)}`,
    );
  const leaders = Object.entries(table.leaders).flatMap(([id, { holder, dead }]) =>
    holder === faction && !dead ? [nameOf('leader', id)] : [],
  );
  return [
    `${nameOf('faction', faction)}${status.ally ? `, allied with ${nameOf('faction', status.ally)}` : ''}`,
    `  Forces: ${listed(forces)}; ${status.tanks.regular + status.tanks.elite} in the Tanks`,
    `  Leaders: ${listed(leaders)}`,
    own
      ? `  Spice: ${own.spice}. Cards: ${listed(own.hand.map((id) => nameOf('card', id)))}. Traitors: ${listed(own.traitors.map((id) => nameOf('leader', id)))}`
      : `  Spice: ${status.spiceAtLeast} to ${status.spiceAtMost}. Cards: ${status.handSize}`,
  ];
}

/** The position in plain words, as one seat sees it or, with none given, with every shield down. */
export function describePosition(
  position: Position,
  asked: readonly Asked[],
  watcher?: FactionId | 'spectator',
): string {
  const { table } = position;
  const shown = (faction: FactionId): boolean => watcher === undefined || watcher === faction;
  const spice = Object.entries(table.spice).map(([location, amount]) => `${amount} in ${nameOf('location', location)}`);
  const prompts = asked.filter(({ seat }) => shown(seat));
  return [
    `Turn ${table.turn}, ${nameOf('phase', table.phase)}.${table.storm === null ? '' : ` The storm is in sector ${table.storm}.`}`,
    `Spice: ${listed(spice)}`,
    ...table.order.flatMap((faction) => factionLines(position, faction, shown(faction))),
    ...prompts.map(
      ({ seat, title, decision, actions }) =>
        `${nameOf('faction', seat)} to act (${decision}): ${title}.${actions ? ` Legal: ${listed(actions)}` : ''}`,
    ),
  ].join('\n');
}
