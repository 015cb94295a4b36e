/** How many forces to send, found without trying every number. */
import type { Forecast } from './outlook.js';

/** One shipment or move, in any size from `least` to `most`. */
export interface Sizes<Option> {
  least: number;
  most: number;
  /** The size besides `most` that is likeliest to be best. */
  likely: number;
  optionOf(count: number): Option;
}

interface Sized {
  count: number;
  forecast: Forecast;
}

const bestFirst = <Each extends Sized>(options: Each[]): Each[] =>
  options.sort((a, b) => b.forecast.score - a.forecast.score);

const better = <Option extends Sized>(one: Option, other: Option): Option =>
  other.forecast.score > one.forecast.score ? other : one;

/** Both ends and a few between, then the neighbours of the best of those. `found` is the best of a glance. */
function bestSize<Option extends Sized>({ least, most, likely, optionOf }: Sizes<Option>, found?: Option): Option {
  let best = found ?? optionOf(most);
  const consider = (count: number): void => {
    if (count >= least && count < most && !(found && count === likely)) best = better(best, optionOf(count));
  };
  const stride = most > 12 ? 4 : most > 6 ? 3 : most > 3 ? 2 : 1;
  for (let count = least; count < most; count += stride) consider(count);
  for (let reach = stride >> 1; reach > 0; reach >>= 1) {
    const { count } = best;
    consider(count - reach);
    consider(count + reach);
  }
  return best;
}

function glanceAt<Option extends Sized>({ least, most, likely, optionOf }: Sizes<Option>): Option {
  return likely >= least && likely < most ? better(optionOf(most), optionOf(likely)) : optionOf(most);
}

/** Each in its best size, best first. Only the `sized` that look best at a glance are tried in every size. */
export function bestOfEach<Option extends Sized>(all: readonly Sizes<Option>[], sized: number): Option[] {
  if (all.length <= sized) return bestFirst(all.map((sizes) => bestSize(sizes)));
  const glances = all.map((sizes) => ({ sizes, option: glanceAt(sizes) }));
  glances.sort((a, b) => b.option.forecast.score - a.option.forecast.score);
  return bestFirst(glances.map(({ sizes, option }, rank) => (rank < sized ? bestSize(sizes, option) : option)));
}
