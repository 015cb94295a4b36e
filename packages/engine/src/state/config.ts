import { z } from 'zod';
import { CIRCLES } from '../data/board.js';
import type { FactionId } from '../data/factions.js';
import { HOUSE_RULE_IDS, type HouseRuleId } from '../data/house-rules.js';
import { legalModules, MODULE_IDS, RULE_SETS, type ModuleId, type RuleSet } from '../data/modules.js';
import { factionId } from './atoms.js';

/** The rules, factions and modules of a game (SETUP-1). */
export interface GameConfig {
  rules: RuleSet;
  factions: readonly FactionId[];
  modules: readonly ModuleId[];
  /** Default: none. A game without any has no such field. */
  houseRules?: readonly HouseRuleId[];
  /** The turn limit, 1 to 15. Default 10. */
  turns?: number;
  /** The sector of each faction's player circle. Default: at random (SETUP-5). */
  circles?: Partial<Record<FactionId, number>>;
}

const allDifferent = (items: readonly unknown[]): boolean => new Set(items).size === items.length;

export const configSchema = z
  .strictObject({
    rules: z.enum(RULE_SETS),
    factions: z
      .array(factionId)
      .min(2, 'a game needs 2 to 6 factions')
      .max(6, 'a game needs 2 to 6 factions')
      .refine(allDifferent, 'a faction is named twice'),
    modules: z.array(z.enum(MODULE_IDS)).refine(allDifferent, 'a module is named twice').default([]),
    houseRules: z.array(z.enum(HOUSE_RULE_IDS)).refine(allDifferent, 'a house rule is named twice').optional(),
    turns: z.int().min(1).max(15).default(10),
    circles: z.partialRecord(factionId, z.int()).optional(),
  })
  .superRefine(({ rules, factions, modules, circles }, context) => {
    const illegal = modules.find((module) => !legalModules(rules).includes(module));
    if (illegal)
      context.addIssue({ code: 'custom', path: ['modules'], message: `${illegal} needs the advanced rules` });
    if (!circles) return;
    const sectors = factions.map((faction) => circles[faction] ?? 0);
    const complete =
      Object.keys(circles).length === factions.length && sectors.every((sector) => CIRCLES.includes(sector));
    if (!complete || !allDifferent(sectors)) {
      const message = `each seated faction needs its own circle out of ${CIRCLES.join(', ')}`;
      context.addIssue({ code: 'custom', path: ['circles'], message });
    }
  });

export type Config = z.infer<typeof configSchema>;
