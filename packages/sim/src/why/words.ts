import type { Measure } from '@arrakis/bots/study';
import { nameOf } from '@arrakis/engine';
import { paragraphs, plural, table } from '../cli/text.js';
import { commandLine } from '../farm/command.js';
import type { Example, Finding, Why } from './findings.js';

interface Wording {
  title: string;
  /** What its `kind` is. */
  kind: string;
  note: string;
  scale: number;
}

export const WORDINGS: Readonly<Record<Measure, Wording>> = {
  winChance: {
    title: 'Win chance gained',
    kind: 'Decision',
    note: "In points: a seat's own estimate once its decision has taken effect, less the one before. Below zero is chance lost.",
    scale: 100,
  },
  battles: {
    title: 'Battles won less lost',
    kind: 'Battle',
    note: 'Counted for the faction that made the plan.',
    scale: 1,
  },
  strongholds: {
    title: 'Stronghold turns',
    kind: 'Stronghold',
    note: 'One for each stronghold held at the end of a turn.',
    scale: 1,
  },
  spice: { title: 'Spice gained', kind: 'Phase', note: 'Behind the shield. Below zero is spice spent.', scale: 1 },
  forcesLost: { title: 'Forces lost', kind: 'Cause', note: 'Sent to the Tanks.', scale: 1 },
};

const CLEAREST = 8;

export function figure(measure: Measure, value: number, signed = false): string {
  const shown = Math.round(100 * WORDINGS[measure].scale * value) / 100;
  return `${signed && shown > 0 ? '+' : ''}${shown.toFixed(2)}`;
}

export function labelOf({ by, key }: Finding): string {
  if (by === 'all') return 'In all';
  if (by === 'turn') return `Turn ${key}`;
  return by === 'faction' ? nameOf('faction', key) : key.charAt(0).toUpperCase() + key.slice(1);
}

/** How many times its margin of error the gap is. Over 1, the interval leaves zero out. */
export function clarityOf({ a, b, ci95 }: Finding): number {
  return ci95 && a !== b ? Math.abs(a - b) / ((ci95[1] - ci95[0]) / 2) : 0;
}

export function figuresOf({ measure, a, b, ci95 }: Finding): string[] {
  const margin = ci95 ? ` ± ${figure(measure, (ci95[1] - ci95[0]) / 2)}` : '';
  return [figure(measure, a), figure(measure, b), `${figure(measure, a - b, true)}${margin}`];
}

export const commandFor = ({ replay, step, seat }: Example): string =>
  commandLine(['replay', replay, '--until', String(step), '--seat', seat]);

/** The totals, the decisions, and the clearest of the other gaps. */
export function describeWhy({ findings, pairs, leftOut, page }: Why): string {
  const omitted = leftOut > 0 && `Left out, for a fault or a replay that was not kept: ${plural(leftOut, 'pair')}.`;
  if (pairs === 0) return paragraphs('No pair could be looked into.', omitted);
  const isDecision = ({ measure, by }: Finding): boolean => measure === 'winChance' && by === 'kind';
  const clearest = findings
    .filter((each) => each.by === 'kind' && !isDecision(each) && clarityOf(each) > 1)
    .sort((one, other) => clarityOf(other) - clarityOf(one))
    .slice(0, CLEAREST);
  const rowsOf = (measure: string): Finding[] =>
    findings.filter(
      (each) => each.measure === measure && (each.by === 'all' || isDecision(each) || clearest.includes(each)),
    );
  const rows = Object.entries(WORDINGS).flatMap(([measure, { title }]) =>
    rowsOf(measure).map((each) => [each.by === 'all' ? title : `  ${labelOf(each)}`, ...figuresOf(each)]),
  );
  const [widest] = findings
    .filter(isDecision)
    .sort((one, other) => Math.abs(other.a - other.b) - Math.abs(one.a - one.b));
  const example = widest?.examples[0];
  return paragraphs(
    table([['For a seat in a game', 'A', 'B', 'A less B (95%)'], ...rows]),
    [
      example && `The widest gap in win chance is at the ${widest.key}. See one: ${commandFor(example)}`,
      `By faction and turn, with replays for each: ${page}`,
      omitted,
    ]
      .filter(Boolean)
      .join('\n'),
  );
}
