import type { Action, FieldChoices, View } from '@arrakis/engine';
import type { Json } from '@arrakis/engine/internal';
import type { ReactElement } from 'react';
import type { Draft, Values } from '../draft';
import type { FieldProps } from '../Field';

export interface PanelProps {
  view: View;
  draft: Draft;
}

/** Dresses up the generic form for one action. Fields it does not name, such as a module's, keep their plain control. */
export interface Panel {
  Heading?(props: PanelProps): ReactElement | null;
  controls?: Partial<Record<string, (props: FieldProps) => ReactElement | null>>;
  /** The quote, shown before confirming. */
  Summary?(props: PanelProps): ReactElement | null;
  /** A better starting value than the most cautious one. */
  suggest?(offer: FieldChoices, view: View): Json | undefined;
  /** Values that change earlier answers so as to reach a place that the map does not offer as things stand. */
  reach?(view: View, location: string): Values | undefined;
  /** What the confirming button says. */
  confirm?(view: View, action: Action): string;
}
