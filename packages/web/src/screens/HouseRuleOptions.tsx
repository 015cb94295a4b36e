import {
  HOUSE_RULE_IDS,
  HOUSE_RULE_SET_IDS,
  HOUSE_RULE_SETS,
  HOUSE_RULES,
  type HouseRuleId,
  type HouseRuleSetId,
} from '@arrakis/engine';
import type { Settings } from '@arrakis/table/protocol';
import { useState, type ReactElement } from 'react';
import { HouseRuleList } from '../help/HouseRuleList';
import { Check, Select } from '../ui/bits';

type Options = Pick<Settings, 'rules' | 'modules' | 'houseRules'>;
type Choice = HouseRuleSetId | 'none' | 'own';

/** The draw decides who plays what and not how, so it goes with any set. */
const DRAW = 'faction-draw';

function choiceOf({ rules, modules, houseRules = [] }: Options): Choice {
  const inPlay = houseRules.filter((id) => id !== DRAW);
  const set = HOUSE_RULE_SET_IDS.find((id) => {
    const wanted = HOUSE_RULE_SETS[id];
    const sameRules = wanted.houseRules.toSorted().join() === inPlay.toSorted().join();
    return sameRules && wanted.rules === rules && wanted.modules.every((module) => modules.includes(module));
  });
  return set ?? (houseRules.length > 0 ? 'own' : 'none');
}

function withSet({ modules, houseRules = [] }: Options, id: HouseRuleSetId): Options {
  const set = HOUSE_RULE_SETS[id];
  return {
    rules: set.rules,
    modules: [...new Set([...modules, ...set.modules])],
    houseRules: [...houseRules.filter((each) => each === DRAW), ...set.houseRules],
  };
}

export const isAllowedIn = (rules: Options['rules'], id: HouseRuleId): boolean =>
  rules === 'advanced' || !HOUSE_RULES[id].advanced;

interface Props {
  options: Options;
  disabled?: boolean;
  onChange(change: Partial<Options>): void;
}

export function HouseRuleOptions({ options, disabled, onChange }: Props): ReactElement {
  const { rules, houseRules = [] } = options;
  const [choosing, setChoosing] = useState(false);
  const choice = choiceOf(options);
  const choices: [Choice, string][] = [
    ['none', 'None'],
    ...HOUSE_RULE_SET_IDS.map((id): [Choice, string] => [id, HOUSE_RULE_SETS[id].name]),
  ];
  if (choice === 'own') choices.push(['own', 'Custom']);
  const choose = (next: Choice): void => {
    if (next !== 'own') onChange(next === 'none' ? { houseRules: [] } : withSet(options, next));
  };
  const toggle = (id: HouseRuleId, on: boolean): void =>
    onChange({ houseRules: HOUSE_RULE_IDS.filter((each) => (each === id ? on : houseRules.includes(each))) });

  return (
    <section className="panel stack tight">
      <div className="wrap">
        <h2 className="grow">House rules</h2>
        <Select bare label="House set" value={choice} options={choices} disabled={disabled} onChange={choose} />
        {!disabled && (
          <button className="button" aria-expanded={choosing} onClick={() => setChoosing(!choosing)}>
            Choose one by one
          </button>
        )}
      </div>
      {choice !== 'none' && choice !== 'own' && <p className="muted small">{HOUSE_RULE_SETS[choice].playedBy}.</p>}
      {houseRules.length === 0 && <p className="muted small">The game is played as printed.</p>}
      {choosing && !disabled
        ? HOUSE_RULE_IDS.map((id) => (
            <Check
              key={id}
              label={HOUSE_RULES[id].name}
              note={HOUSE_RULES[id].does + (HOUSE_RULES[id].advanced ? ' (Advanced only)' : '')}
              checked={houseRules.includes(id)}
              disabled={!isAllowedIn(rules, id)}
              onChange={(on) => toggle(id, on)}
            />
          ))
        : houseRules.length > 0 && <HouseRuleList houseRules={houseRules} />}
    </section>
  );
}
