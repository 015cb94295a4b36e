import { nameOf, type FactionId } from '@arrakis/engine';
import { FACTION_LORE } from '../../lore/factions';
import type { Lesson, Step } from '../lesson';

export const lessonFor = (seat: FactionId, ...steps: Step[]): Lesson => ({
  id: seat,
  title: nameOf('faction', seat),
  summary: FACTION_LORE[seat].pitch,
  seat,
  steps,
});
