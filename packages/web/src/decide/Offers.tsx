import type { Action, View } from '@arrakis/engine';
import type { ReactElement } from 'react';

export function Offers(_: { view: View; onSubmit(action: Action): void }): ReactElement | null {
  return null;
}
