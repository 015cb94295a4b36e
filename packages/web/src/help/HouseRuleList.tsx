import { HOUSE_RULE_IDS, HOUSE_RULES, type HouseRuleId } from '@arrakis/engine';
import type { ReactElement } from 'react';
import { RuleLink } from './HelpProvider';

/** Each with what it does, and a link to its full text. */
export function HouseRuleList({ houseRules }: { houseRules: readonly HouseRuleId[] }): ReactElement {
  const chosen = HOUSE_RULE_IDS.filter((id) => houseRules.includes(id)).map((id) => HOUSE_RULES[id]);
  return (
    <ul className="stack tight small" aria-label="In play at this table">
      {chosen.map(({ rule, name, does }) => (
        <li key={rule}>
          <strong>{name}.</strong> <span className="muted">{does}.</span> <RuleLink rule={rule} />
        </li>
      ))}
    </ul>
  );
}
