/** What a view knows for certain of what is hidden: all that a perfect memory would. */
import type { ReadonlyView } from '../api/functions.js';
import { handLimit as limitOf } from '../core/cards.js';
import { livingLeaders as living, statusOfLeader } from '../core/leaders.js';
import { knownCard, type Peek } from '../core/peeks.js';
import { cardsInPlay, type CardId } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import { idsOf } from '../data/ids.js';
import type { LeaderId, TraitorId } from '../data/leaders.js';
import { battleLosses, LOSSES_TO_AWAKEN } from '../factions/atreides/kwisatz-haderach.js';
import type { SeatView, Shown } from '../kernel/context.js';
import type { Confidences, Records } from '../state/ids.generated.js';
import { cacheCards, cacheRecord } from '../mechanisms/cache.js';
import { removeOne, union } from '../state/lists.js';
import type { Peeks } from '../state/secrets.js';
import type { Bounds } from '../state/spice.js';
import { statusOf, type LeaderStatus } from '../state/table.js';
import { skillOf, type Skill } from '../variants/leader-skills/skills.js';
import { secretsIn } from '../kernel/views.js';
import { readerOf } from './reader.js';

/** As much of a faction's secrets as is on show to this reader. */
const shownOf = (reader: SeatView, seat: FactionId): Shown =>
  secretsIn(reader, seat) ?? reader.shared.shown[seat] ?? NOTHING_SHOWN;
const NOTHING_SHOWN: Shown = {};

/** The cards that this view is certain a faction holds. `statusOf` has the size of the hand. */
export function knownHand(view: ReadonlyView, seat: FactionId): readonly CardId[] {
  const reader = readerOf(view);
  const { knownCards } = statusOf(reader.table, seat);
  const seen = reader.secrets.seenCards[seat];
  // A card seen both in public and in private may be the same copy.
  return shownOf(reader, seat).hand ?? (seen?.length ? union(knownCards, seen) : knownCards);
}

/** The traitor cards, or Face Dancers, that this view is certain a faction holds. */
export function knownTraitors(view: ReadonlyView, seat: FactionId): readonly TraitorId[] {
  const reader = readerOf(view);
  const { shownTraitors } = statusOf(reader.table, seat);
  const seen = reader.secrets.seenTraitors[seat];
  return shownOf(reader, seat).traitors ?? (seen?.length ? union(shownTraitors, seen) : shownTraitors);
}

/** The least and the most spice that a faction can have behind its shield, for all this view knows. */
export function knownSpice(view: ReadonlyView, seat: FactionId): Bounds {
  const reader = readerOf(view);
  const { spice } = shownOf(reader, seat);
  if (spice !== undefined) return { least: spice, most: spice };
  const { spiceAtLeast: least, spiceAtMost: most } = statusOf(reader.table, seat);
  const seen = reader.secrets.seenSpice[seat];
  return seen ? { least: Math.max(least, seen.least), most: Math.min(most, seen.most) } : { least, most };
}

/** The card up for auction, the top spice card or the storm card, if this view has seen it or been shown it. */
export function seenCard<What extends Peek>(view: ReadonlyView, what: What): Peeks[What] | null {
  const reader = readerOf(view);
  const faceUp = what === 'lot' ? (reader.table.auction?.shown as Peeks[What] | undefined) : null;
  return faceUp ?? knownCard(reader, what);
}

/** The cards in the Richese cache or, for a view that cannot see it, those not yet seen outside it. */
export function cacheOf(view: ReadonlyView): readonly CardId[] {
  const reader = readerOf(view);
  return cacheCards.get(reader) ?? cacheRecord.find(reader.table)?.unseen ?? [];
}

/** Every copy of a treachery card that this view cannot place: each is in the deck, up for auction or in a hand. */
export function unseenCards(view: ReadonlyView): CardId[] {
  const reader = readerOf(view);
  const { config, order, discarded, removedCards, auction } = reader.table;
  const lot = auction?.inPlace ? seenCard(reader, 'lot') : null;
  const unseen = [...cardsInPlay(config)];
  for (const placed of [discarded, removedCards, cacheOf(reader), ...order.map((seat) => knownHand(reader, seat))])
    for (const card of placed) removeOne(unseen, card);
  if (lot) removeOne(unseen, lot);
  return unseen;
}

/** A leader as one view knows it. */
export interface LeaderState extends LeaderStatus {
  id: LeaderId;
  /** Its Leader Skill, in a game with that module. */
  skill: Skill | null;
}

/** Every leader in the game, or those that one faction holds, alive or dead, as far as this view knows their fates. */
export function leadersOf(view: ReadonlyView, seat?: FactionId): LeaderState[] {
  const reader = readerOf(view);
  return idsOf(reader.table.leaders)
    .map((id) => ({ id, ...statusOfLeader(reader, id), skill: skillOf(reader.table, id) ?? null }))
    .filter(({ holder }) => seat === undefined || holder === seat);
}

/** The living leaders that a faction holds, captives and gholas too, as far as this view knows. */
export const livingLeaders = (view: ReadonlyView, seat: FactionId): LeaderId[] => living(readerOf(view), seat);

/** The most treachery cards that a faction may hold now. */
export const handLimit = (view: ReadonlyView, seat: FactionId): number => limitOf(readerOf(view), seat);

/** Whether this view knows that the Atreides have lost enough forces to awaken the Kwisatz Haderach. */
export function isKwisatzHaderachAwake(view: ReadonlyView): boolean {
  const secrets = secretsIn(readerOf(view), 'atreides');
  return secrets !== undefined && (battleLosses.find(secrets) ?? 0) >= LOSSES_TO_AWAKEN;
}

/** A module's own record, by name: a public one, or one behind this seat's shield. Undefined if the view has none. */
export function recordOf<Name extends keyof Records>(view: ReadonlyView, name: Name): Records[Name] | undefined {
  return (view.table.slices[name] ?? view.secrets?.slices[name]) as Records[Name] | undefined;
}

/**
 * A fact that a few seats share, by name, such as the `prediction`. Undefined unless this view is party to it. Where
 * several can stand at once, `key` picks one: usually the faction or location that it is about.
 */
export function confided<Name extends keyof Confidences>(
  view: ReadonlyView,
  name: Name,
  key = '',
): Confidences[Name] | undefined {
  for (const each of view.shared.confidences)
    if (each.name === name && each.key === key) return each.value as Confidences[Name];
  return undefined;
}
