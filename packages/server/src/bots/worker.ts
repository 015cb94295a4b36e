import { BUILT_IN } from '@arrakis/bots/roster';
import { hint, think, type HintTask, type Task, type Thought } from '@arrakis/table';
import type { Hint } from '@arrakis/table/protocol';

export default (task: Task | HintTask): Thought | Hint =>
  'calls' in task ? think(task, BUILT_IN) : hint(task, BUILT_IN);
