import { expect, test } from 'vitest';
import { z } from 'zod';
import { sliceDefinitions } from '../kernel/slices.js';
import { stepDefinitions } from '../kernel/steps.js';
import { RULE_MODULES } from '../ruleset.js';
import { SAVE_FORMAT, stateSchema } from '../state/state.js';

const LONG_LIST = 7;

/** Writes schemas much as TypeScript would. A long list of ids is written once, under a name, in `lists`. */
class Printer {
  readonly lists = new Map<string, string>();

  print(schema: z.ZodType): string {
    return this.node(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }));
  }

  private node(node): string {
    const { type, properties, required = [], propertyNames, additionalProperties, items, prefixItems } = node;
    const choices = node.anyOf ?? node.oneOf;
    if (choices) return `(${choices.map((each) => this.node(each)).join(' | ')})`;
    if (node.enum) return this.list(node.enum);
    if ('const' in node) return JSON.stringify(node.const);
    if (prefixItems) return `[${prefixItems.map((each) => this.node(each)).join(', ')}]`;
    if (items) return `${this.node(items)}[]${range(node.minItems, node.maxItems)}`;
    if (propertyNames) return `{[${this.node(propertyNames)}]: ${this.node(additionalProperties)}}`;
    if (!properties)
      return `${[type ?? node.$ref ?? 'any'].flat().join('|')}${range(node.minimum ?? node.minLength, node.maximum ?? node.maxLength)}`;
    const fields = Object.keys(properties).sort();
    return `{${fields.map((key) => `${key}${required.includes(key) ? '' : '?'}: ${this.node(properties[key])}`).join(', ')}}`;
  }

  private list(values: unknown[]): string {
    const text = values.toSorted().join('|');
    if (values.length < LONG_LIST) return `(${text})`;
    if (!this.lists.has(text)) this.lists.set(text, `List${this.lists.size + 1}`);
    return this.lists.get(text)!;
  }
}

function range(...ends: (number | undefined)[]): string {
  const [min, max] = ends.map((end) => (Math.abs(end ?? Infinity) >= Number.MAX_SAFE_INTEGER ? '' : end));
  return min === '' && max === '' ? '' : `(${min}..${max})`;
}

// When this fails, old saves may no longer load: see "Stored data" in CONTRIBUTING.md before updating the snapshot.
test('the state, steps, their arguments, slices and events are those of this save format', async () => {
  const all = RULE_MODULES.flatMap(({ plugs }) => plugs);
  const pluggedInto = (wanted) => all.filter(({ socket }) => socket === wanted);
  const printer = new Printer();
  const state = ['table', 'secrets', 'hidden'].map((part) => `state ${part} ${printer.print(stateSchema.shape[part])}`);
  const steps = pluggedInto(stepDefinitions).map(({ value: step }) => {
    // An interrupted moment is saved with the key of the handler that it has reached.
    const cursors = pluggedInto(step.handlers)
      .map(({ key }) => `\n  at ${key}`)
      .sort();
    return `${step.kind} ${step.id} ${printer.print(step.schema)}${cursors.join('')}`;
  });
  const slices = pluggedInto(sliceDefinitions).map(
    ({ value: { place, name, schema } }) => `slice ${place} ${name} ${printer.print(schema)}`,
  );
  const events = RULE_MODULES.flatMap(({ wordings }) => [...wordings.keys()].map((type) => `event ${type}`));
  const lists = [...printer.lists].map(([values, name]) => `${name} = ${values}`);
  const sections = [state, steps.sort(), slices.sort(), events.sort(), lists].map((lines) => lines.join('\n'));
  await expect(`format ${SAVE_FORMAT}\n\n${sections.join('\n\n')}\n`).toMatchFileSnapshot('save-format.snap');
});
