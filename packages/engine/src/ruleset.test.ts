import { expect, test } from 'vitest';
import { sliceDefinitions } from './kernel/slices.js';
import { freeActions, stepDefinitions, tableActions } from './kernel/steps.js';
import { Switchboard } from './kernel/wiring.js';
import { RULE_MODULES } from './ruleset.js';

const everything = new Switchboard(RULE_MODULES.flatMap(({ plugs }) => plugs));
const repeated = (names: string[]) => names.filter((name, index) => names.indexOf(name) !== index);

test('no two modules, steps, slices or events share a name', () => {
  expect(repeated(RULE_MODULES.map(({ id }) => id))).toEqual([]);
  expect(repeated(everything.plugs(stepDefinitions).map(({ value }) => value.id))).toEqual([]);
  expect(repeated(everything.plugs(sliceDefinitions).map(({ value }) => value.name))).toEqual([]);
  expect(repeated(RULE_MODULES.flatMap(({ wordings }) => [...wordings.keys()]))).toEqual([]);
});

test('an action type means one thing at any prompt', () => {
  const optional = [...everything.plugs(freeActions), ...everything.plugs(tableActions)].map(({ value }) => value.type);
  for (const { value: step } of everything.plugs(stepDefinitions)) {
    const answers = 'actions' in step ? everything.plugs(step.actions).map(({ value }) => value.type) : [];
    expect(repeated([...answers, ...optional]), step.id).toEqual([]);
  }
});

test('the order in which modules are listed changes the order of no hook', () => {
  const reversed = new Switchboard(RULE_MODULES.toReversed().flatMap(({ plugs }) => plugs));
  const sockets = [...new Set(RULE_MODULES.flatMap(({ plugs }) => plugs.map(({ socket }) => socket)))];
  const keysIn = (wiring: Switchboard) => sockets.map((socket) => wiring.plugs(socket).map(({ key }) => key));
  expect(keysIn(reversed)).toEqual(keysIn(everything));
});
