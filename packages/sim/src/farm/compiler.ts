import { setFlagsFromString } from 'node:v8';

/**
 * A game runs thousands of small functions and loops over short lists. V8's defaults suit a few hot loops: here they
 * cost seconds of compiling in every thread, and make more machine code than the processor's cache holds.
 */
const SETTINGS = {
  'turbo-loop-peeling': '--no-turbo-loop-peeling',
  'max-inlined-bytecode-size': '--max-inlined-bytecode-size=230 --max-inlined-bytecode-size-cumulative=400',
};

/** Node 20's. Later ones have another compiler for such code, and may not know these flags. */
const MEASURED_V8 = '11.';

/** It holds for the whole process and changes no result. A flag that was given to `node` is left as it is. */
export function tuneCompiler(): void {
  if (!process.versions.v8.startsWith(MEASURED_V8)) return;
  for (const [name, flags] of Object.entries(SETTINGS))
    if (!process.execArgv.some((given) => given.includes(name))) setFlagsFromString(flags);
}
