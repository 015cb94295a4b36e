/** The one path of a cancellable power: the Karama window, then Nexus Betrayal, then the power or its alternative. */
import { z } from 'zod';
import type { FactionId } from '../data/factions.js';
import { factionName } from '../data/names.js';
import { POWERS, type PowerId } from '../data/powers.js';
import { defineModule, query, signal, type Play, type TableView } from '../kernel/index.js';
import { frames, noArgs, powerId, seated, shape, type Frame } from '../state/atoms.js';
import { DURATIONS, isSeated, type Duration } from '../state/table.js';
import { conclude, concludedBy, current, declare, stillStands } from './declared.js';

export const karamaRules = defineModule('karama');

/** For what switches a power off without cancelling it, such as a low Homeworld. */
export const powerBarred = query<boolean, { power: PowerId; seat: FactionId }>('power-barred').inOrder(
  'HOME-58',
  'HOME-62',
  'HOME-82',
  'HOME-83',
  'HOME-80',
  'HOME-76',
);

/** For a use that opens no Karama window (HOME-55). */
export const safeFromKarama = query<boolean, { power: PowerId; seat: FactionId }>('safe-from-karama').inOrder(
  'HOME-55',
);

/** `seat` is whom the use is for, where a cancellation is that faction's alone (GUILD-16). */
export function canUse(reader: TableView, power: PowerId, seat: FactionId = POWERS[power].owner): boolean {
  const { table } = reader;
  if (!isSeated(table, POWERS[power].owner)) return false;
  if (table.suspended.some((entry) => entry.power === power && (entry.seat === null || entry.seat === seat)))
    return false;
  return !powerBarred(reader, false, { power, seat });
}

export function suspend({ table }: Play, power: PowerId, seat: FactionId | null, until: Duration): void {
  table.suspended.push({ power, seat, until });
}

/** A Karama card has cancelled a use of this power. */
export const powerCancelled = signal<PowerId>('power-cancelled').inOrder('HOUSE-12');

export const powerTitle = (power: PowerId): string => `${POWERS[power].name} (${factionName(POWERS[power].owner)})`;

/** KARAMA-3 and KARAMA-4. A faction whose own card was cancelled is asked again (KARAMA-9). */
export const karamaWindow = karamaRules.window('window', noArgs, {
  title: ({ table }) => {
    const { power, detail } = current(table, 'power');
    return `Cancel ${powerTitle(power)}${detail && `: ${detail}`}?`;
  },
  afterAction: 'same-seat',
  open: stillStands('power'),
});

/** NEXUS-13: after Karama's chance, for a power that still stands. */
export const powerUnopposed = karamaRules.moment('unopposed', noArgs, ['NEXUS-13'], stillStands('power'));

const outcomes = { lasts: z.enum(DURATIONS).nullable(), proceed: frames, otherwise: frames };

const resolvePower = karamaRules.step('resolve-power', shape(outcomes), (game, { lasts, proceed, otherwise }) => {
  const { power, seat, stopped } = conclude(game.table, 'power');
  if (stopped && lasts) suspend(game, power, seat, lasts);
  game.next(...(stopped ? otherwise : proceed));
});
concludedBy(karamaRules, 'power', resolvePower);

const declarePower = karamaRules.step(
  'declare-power',
  shape({ power: powerId, seat: seated, detail: z.string(), ...outcomes }),
  (game, args) => {
    const { power, seat, detail, lasts, proceed, otherwise } = args;
    if (!canUse(game, power, seat)) return game.next(...otherwise);
    declare(game, { kind: 'power', seat, stopped: false, power, detail });
    if (!safeFromKarama(game, false, { power, seat })) game.next(karamaWindow({}));
    game.next(powerUnopposed({}), resolvePower({ lasts, proceed, otherwise }));
  },
);

export interface PowerUse {
  power: PowerId;
  seat?: FactionId;
  /** The public choices of this use, in words. */
  detail?: string;
  /** How long a cancellation lasts, if beyond this one use. */
  lasts?: Duration;
  /** Each must test again that it is still legal: any-time cards may have been played meanwhile (TURN-11). */
  proceed?: Frame[];
  /** Runs instead if the power is cancelled, or cannot be used at all. */
  otherwise?: Frame[];
}

export function cancellable({
  power,
  seat = POWERS[power].owner,
  detail = '',
  lasts,
  proceed = [],
  otherwise = [],
}: PowerUse): Frame {
  return declarePower({ power, seat, detail, lasts: lasts ?? null, proceed, otherwise });
}

/** Whether a use of this power has been declared and still awaits its outcome. */
export const isDeclared = ({ declared }: TableView['table'], power: PowerId): boolean =>
  declared.some((entry) => entry.kind === 'power' && entry.power === power);
