import { execFileSync } from 'node:child_process';

// This exact text, run by `node -e`, is the unit: the peer's figures were taken with it.
const WORK =
  'const t=process.cpuUsage();let m=new Map(),s=0;for(let i=0;i<3e7;i++){const o={a:i,b:[i,s]};' +
  'm.set(i&1023,o);s=(s+o.b[0]*31+m.size)|0}console.log(process.cpuUsage(t).user/1e6,s)';

/**
 * The CPU seconds that a fixed piece of work takes here, as the median of three runs.
 * Games per CPU second times this is games per yardstick, which can be compared across machines.
 */
export function yardstick(): number {
  const seconds = (): number => parseFloat(execFileSync(process.execPath, ['-e', WORK], { encoding: 'utf8' }));
  const [, median = NaN] = [seconds(), seconds(), seconds()].sort((one, other) => one - other);
  return median;
}
