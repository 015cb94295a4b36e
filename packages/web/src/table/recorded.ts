// What the page would ask the rules, unless a replay has recorded it: its game may be of other rules than the page's.
import { describeEvent, standingOf, type FactionId, type GameEvent, type View } from '@arrakis/engine';
import type { Picture, ToldEvent } from '@arrakis/table/recording';

export type RecordedView = View & Partial<Pick<Picture, 'standings'>>;

export const sentenceOf = (event: GameEvent | ToldEvent): string =>
  'text' in event ? event.text : describeEvent(event);

export const strongholdsHeld = (view: RecordedView, faction: FactionId): number =>
  view.standings?.[faction]?.strongholds ?? standingOf(view, faction).count;
