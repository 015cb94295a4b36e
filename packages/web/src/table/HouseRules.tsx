import type { View } from '@arrakis/engine';
import type { ReactElement } from 'react';
import { HouseRuleList } from '../help/HouseRuleList';
import { counted } from '../lore/phrases';

export function HouseRules({ view }: { view: View }): ReactElement | null {
  const { houseRules } = view.table.config;
  if (!houseRules?.length) return null;
  return (
    <details className="panel house-rules">
      <summary>{counted(houseRules.length, 'house rule')} in play</summary>
      <HouseRuleList houseRules={houseRules} />
    </details>
  );
}
