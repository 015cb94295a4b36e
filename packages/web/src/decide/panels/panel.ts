import type { ActionOf, ActionType, FieldChoices, Json, View } from '@arrakis/engine';
import type { ReactElement } from 'react';
import type { Draft, Values } from '../draft';
import type { FieldProps } from '../Field';

export interface PanelProps<Type extends ActionType = ActionType> {
  view: View;
  draft: Draft<Type>;
}

/** Dresses up the generic form for one action. Fields it does not name, such as a module's, keep their plain control. */
export interface Panel<Type extends ActionType = ActionType> {
  Heading?(props: PanelProps<Type>): ReactElement | null;
  controls?: Partial<Record<string, (props: FieldProps) => ReactElement | null>>;
  /** What is shown before confirming, in place of the plain quote. */
  Summary?(props: PanelProps<Type>): ReactElement | null;
  /** A better starting value than the most cautious one. */
  suggest?(offer: FieldChoices, view: View): Json | undefined;
  /** Values that change earlier answers so as to reach a place that the map does not offer as things stand. */
  reach?(view: View, location: string): Values | undefined;
  /** What the confirming button says. */
  confirm?(view: View, action: ActionOf<Type>): string;
}
