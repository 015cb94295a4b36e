import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import type { Interval } from '../lab/statistics.js';

// Charts are drawn here as SVG, so the page needs no script. Plot writes labels as text nodes, which keeps them text.

const WIDTH = 540;
const ROW_HEIGHT = 26;
const INK = '#b4561c';
const LABEL_LENGTH = 30;
/** Twelve that can be told apart, one for each faction. */
const COLOURS = [
  '#2e8b57',
  '#3f6fb5',
  '#c8372d',
  '#d9a51b',
  '#ef7d22',
  '#2b2b2b',
  '#8fae3a',
  '#8a4fb5',
  '#8c2f4b',
  '#8d99a6',
  '#d667b0',
  '#2aa7b8',
];

function draw(options: Plot.PlotOptions): string {
  const { document } = parseHTML('<html><body></body></html>');
  return Plot.plot({ document, width: WIDTH, style: { fontSize: '12px' }, ...options }).outerHTML;
}

/** One row per label, in the given order. Rows are placed by number, since two labels may be the same. */
function rows(labels: readonly string[]): Plot.PlotOptions {
  const short = labels.map((label) =>
    label.length > LABEL_LENGTH ? `${label.slice(0, 12)}…${label.slice(13 - LABEL_LENGTH)}` : label,
  );
  return {
    height: 50 + ROW_HEIGHT * labels.length,
    marginLeft: 20 + 7 * Math.max(0, ...short.map(({ length }) => length)),
    marginRight: 50,
    marginTop: 5,
    marginBottom: 40,
    y: { type: 'band', domain: [...labels.keys()], tickFormat: (row: number) => short[row], label: null, tickSize: 0 },
  };
}

export interface Estimate {
  label: string;
  value: number;
  ci95: Interval;
}

export function intervalChart(estimates: readonly Estimate[], label: string, unit: '%' | ''): string {
  const y = (_: unknown, row: number): number => row;
  const text = ({ value }: Estimate): string => (unit ? `${(100 * value).toFixed(1)}%` : value.toFixed(0));
  return draw({
    ...rows(estimates.map((estimate) => estimate.label)),
    x: { label, grid: true, zero: true, ticks: 6, ...(unit && { tickFormat: '%' }) },
    marks: [
      Plot.ruleY(estimates, { y, x1: ({ ci95 }) => ci95[0], x2: ({ ci95 }) => ci95[1], stroke: INK, strokeWidth: 2 }),
      Plot.dot(estimates, { y, x: 'value', fill: INK, r: 4.5 }),
      Plot.text(estimates, { y, x: ({ ci95 }) => ci95[1], text, textAnchor: 'start', dx: 8 }),
    ],
  });
}

export function barChart(bars: readonly { label: string; value: number }[], label: string): string {
  const y = (_: unknown, row: number): number => row;
  return draw({
    ...rows(bars.map((bar) => bar.label)),
    x: { label, grid: true, ticks: 6 },
    marks: [
      Plot.barX(bars, { y, x: 'value', fill: INK }),
      Plot.text(bars, { y, x: 'value', text: 'value', textAnchor: 'start', dx: 6 }),
    ],
  });
}

export function columnChart(columns: readonly { x: number; y: number }[], x: string, y: string): string {
  return draw({
    height: 260,
    marginLeft: 55,
    marginTop: 30,
    marginBottom: 40,
    x: { label: x, type: 'band', interval: 1 },
    y: { label: y, grid: true },
    marks: [Plot.barY(columns, { x: 'x', y: 'y', fill: INK }), Plot.ruleY([0])],
  });
}

interface Point {
  series: string;
  x: number;
  y: number;
}

export function lineChart(points: readonly Point[], x: string, y: string, yDomain?: Interval): string {
  const line = { x: 'x', y: 'y', stroke: 'series' };
  return draw({
    height: 300,
    marginTop: 30,
    marginBottom: 40,
    marginLeft: 48,
    x: { label: x, tickFormat: (value: number) => (Number.isInteger(value) ? value.toLocaleString('en-US') : '') },
    y: { label: y, grid: true, zero: true, ...(yDomain && { domain: yDomain, tickFormat: '%' }) },
    color: { legend: true, domain: [...new Set(points.map(({ series }) => series))], range: COLOURS },
    marks: [Plot.lineY(points, { ...line, z: 'series', strokeWidth: 2 }), Plot.dot(points, { ...line, r: 1.5 })],
  });
}
