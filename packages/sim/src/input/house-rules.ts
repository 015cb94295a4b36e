/** `--house-rules`. */
import {
  findId,
  HOUSE_RULE_IDS,
  HOUSE_RULE_SET_IDS,
  HOUSE_RULE_SETS,
  HOUSE_RULES,
  randomStream,
  type HouseRuleId,
  type HouseRuleSetId,
  type RuleSet,
} from '@arrakis/engine';
import { means, parseName } from './names.js';

export type HouseRuleChoice = HouseRuleId[] | 'random';

const isSet = (id: HouseRuleId | HouseRuleSetId): id is HouseRuleSetId => id in HOUSE_RULE_SETS;

/** A rule goes by its number in the rulebook too. */
const parseItem = (typed: string): HouseRuleId | HouseRuleSetId =>
  HOUSE_RULE_IDS.find((id) => means(typed, HOUSE_RULES[id].rule)) ??
  parseName(typed, [...HOUSE_RULE_IDS, ...HOUSE_RULE_SET_IDS], 'house rule', '; or, alone, none or random');

/** `houseRules` is undefined for none. It takes in those of the `sets`. */
export function parseHouseRules(items: string[]): { houseRules?: HouseRuleChoice; sets: HouseRuleSetId[] } {
  const word = items.length === 1 ? findId(items[0] ?? '', ['none', 'random']) : undefined;
  if (word === 'none' || items.length === 0) return { sets: [] };
  if (word === 'random') return { houseRules: word, sets: [] };
  const named = items.map(parseItem);
  const chosen = named.flatMap((id) => (isSet(id) ? HOUSE_RULE_SETS[id].houseRules : id));
  return { houseRules: [...new Set(chosen)], sets: named.filter(isSet) };
}

/** They have a stream of their own, so a seed draws the same table with them as without. */
export function drawHouseRules(choice: HouseRuleChoice, rules: RuleSet, seed: string): HouseRuleId[] {
  if (choice !== 'random') return choice;
  const random = randomStream(`${seed}/house-rules`);
  return HOUSE_RULE_IDS.filter((id) => random() < 0.5 && (rules === 'advanced' || !HOUSE_RULES[id].advanced));
}
