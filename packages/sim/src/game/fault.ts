import { FACTION_IDS } from '@arrakis/engine';
import type { Fault, FaultKind } from './record.js';

/** Ends a game with a fault of a known kind. Any other exception counts as a crash. */
export class FaultError extends Error {
  constructor(
    readonly kind: FaultKind,
    message: string,
    readonly path?: string,
  ) {
    super(message);
  }
}

const STACK_FRAMES = 8;

export function faultOf(error: unknown, step: number): Fault {
  if (error instanceof FaultError) {
    return { kind: error.kind, step, message: error.message, ...(error.path !== undefined && { path: error.path }) };
  }
  const frames = (error instanceof Error ? (error.stack ?? '') : '').split('\n').filter((line) => /^\s+at /.test(line));
  // Frames from the farm's own loop downward say nothing about the cause.
  const farm = frames.findIndex((line) => /[\\/]game[\\/](referee|play)\.[jt]s/.test(line));
  const stack = frames.slice(0, farm < 0 ? undefined : farm).slice(0, STACK_FRAMES);
  return { kind: 'crash', step, message: String(error), stack: stack.map((line) => line.trim()) };
}

const PARTICULARS = new RegExp(`\\d+|${FACTION_IDS.join('|').replaceAll('-', '.')}`, 'gi');

/** What two faults share when they probably have one cause: numbers, factions and quoted values are left out. */
export function signature(fault: Pick<Fault, 'kind' | 'message'>): string {
  return `${fault.kind}: ${fault.message.replace(/\{.*\}/s, '{}').replace(PARTICULARS, '#')}`;
}
