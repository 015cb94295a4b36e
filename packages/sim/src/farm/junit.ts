import { escapeMarkup } from '../report/escape.js';
import type { Failure, Footer } from './farm.js';
import type { SampleRow } from './tally.js';

function describe({ game, step, kind, message, bot, stack = [], command }: Failure): string {
  return [`Game ${game}, step ${step}, ${kind}${bot ? ` (${bot})` : ''}: ${message}`, ...stack, command].join('\n');
}

function testCase(suite: string, row: SampleRow, all: readonly Failure[]): string {
  const failed = new Set(row.failed);
  const faults = all.filter(({ game }) => failed.has(game)).map(describe);
  const fallbacks = Object.entries(row.fallbacks).map(([decision, times]) => `Fallbacks at ${decision}: ${times}`);
  const details = escapeMarkup([...faults, ...fallbacks].join('\n\n'));
  const summary = `${row.games} games, ${row.actions} actions, ${row.rejectedActions} rejected, ${row.drift} drift`;
  return [
    `    <testcase classname="${escapeMarkup(suite)}" name="${escapeMarkup(row.name)}">`,
    ...(failed.size > 0
      ? [`      <failure message="${failed.size} of ${row.games} games failed">${details}</failure>`]
      : []),
    `      <system-out>${summary}</system-out>`,
    '    </testcase>',
  ].join('\n');
}

/** JUnit XML with one test case per sample. */
export function junitXml(
  name: string,
  rows: readonly SampleRow[],
  { failures, interrupted, wallSeconds }: Footer,
): string {
  const cases = rows.map((row) => testCase(name, row, failures));
  if (interrupted) cases.push('    <testcase name="completion"><error message="The run was interrupted"/></testcase>');
  const failing = rows.filter(({ failed }) => failed.length > 0).length;
  const counts = `tests="${cases.length}" failures="${failing}" errors="${Number(interrupted)}" time="${wallSeconds.toFixed(3)}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${counts}>`,
    `  <testsuite name="${escapeMarkup(name)}" ${counts}>`,
    ...cases,
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}
