import { fstatSync, writeFileSync } from 'node:fs';
import { onDisk } from '../input/system.js';
import type { Interval } from '../lab/statistics.js';

export const count = (value: number): string => value.toLocaleString('en-US');
export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
export const signed = (value: number): string => `${Math.round(value) > 0 ? '+' : ''}${Math.round(value)}`;
export const interval = ([low, high]: Interval, format: (value: number) => string): string =>
  `${format(low)} to ${format(high)}`;
export const plural = (amount: number, noun: string): string => `${count(amount)} ${noun}${amount === 1 ? '' : 's'}`;

export function duration(seconds: number): string {
  if (seconds < 90) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** Columns of text: the first to the left, the others to the right. */
export function table(rows: readonly (readonly string[])[]): string {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  const cell = (text: string, column: number): string =>
    column === 0 ? text.padEnd(widths[0] ?? 0) : text.padStart(widths[column] ?? 0);
  return rows.map((row) => row.map(cell).join('  ').trimEnd()).join('\n');
}

/** Joins the blocks that are present, with blank lines between. */
export function paragraphs(...blocks: (string | false | null | undefined)[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

/** Messages quote bots and files, whose control characters must not steer the terminal. */
export const printable = (text: string): string => text.replace(/(?![\t\n])\p{Cc}/gu, '?');

export function print(report: object, json: unknown, describe: () => string): void {
  const text = `${json ? JSON.stringify(report) : printable(describe())}\n`;
  const { fd } = process.stdout;
  // On a file, the stream would take a write that a full disk cut short for a whole one.
  if (fstatSync(fd).isFile()) onDisk('write to standard output', () => writeFileSync(fd, text));
  else process.stdout.write(text);
}
