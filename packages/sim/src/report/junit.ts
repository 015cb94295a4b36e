import type { Footer } from '../farm/farm.js';
import { escapeMarkup } from './escape.js';

export interface TestCase {
  name: string;
  /** What was measured, whether or not it failed. */
  output: string;
  failure?: { message: string; details: string } | undefined;
}

function caseXml(suite: string, { name, output, failure }: TestCase): string {
  return [
    `    <testcase classname="${escapeMarkup(suite)}" name="${escapeMarkup(name)}">`,
    ...(failure
      ? [`      <failure message="${escapeMarkup(failure.message)}">${escapeMarkup(failure.details)}</failure>`]
      : []),
    `      <system-out>${escapeMarkup(output)}</system-out>`,
    '    </testcase>',
  ].join('\n');
}

/** One suite. An interruption is an error of its own, so that half a run cannot look like a pass. */
export function junitXml(name: string, tests: readonly TestCase[], { interrupted, wallSeconds }: Footer): string {
  const cases = tests.map((test) => caseXml(name, test));
  if (interrupted) cases.push('    <testcase name="completion"><error message="The run was interrupted"/></testcase>');
  const failing = tests.filter(({ failure }) => failure).length;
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
