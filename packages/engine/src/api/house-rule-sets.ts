import { z } from 'zod';
import { HOUSE_RULE_SET_IDS, HOUSE_RULE_SETS } from '../data/house-rule-sets.js';
import { isRecord } from '../kernel/domain.js';
import { distinct, without } from '../state/lists.js';

const names = z.array(z.string());
const naming = z.looseObject({ rules: z.unknown().optional(), modules: names.default([]), houseRules: names });

/** A config or scenario with each set in its `houseRules` replaced by all that the set stands for. */
export function withSetsSpeltOut(input: unknown, what: string): unknown {
  // Whatever else is wrong with it is left for its own schema to name.
  const config = isRecord(input) && input.houseRules ? naming.safeParse(input).data : undefined;
  if (!config) return input;
  for (const id of HOUSE_RULE_SET_IDS) {
    if (!config.houseRules.includes(id)) continue;
    const { rules, modules, houseRules } = HOUSE_RULE_SETS[id];
    config.rules ??= rules;
    if (config.rules !== rules) throw new Error(`Bad ${what}: houseRules: ${id} needs the ${rules} rules`);
    config.modules = distinct([...config.modules, ...modules]);
    config.houseRules = distinct([...without(config.houseRules, [id]), ...houseRules]);
  }
  return config;
}
