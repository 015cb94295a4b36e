/** A module hook: a bot that imports Arrakis gets the farm's own packages, wherever it lies. */
import type { ResolveHook } from 'node:module';

/** They are `@arrakis/bots` in a checkout and `arrakis/bots` once installed. */
export const OWN_PACKAGE = /^@?arrakis\/(engine|bots|sim)$/;

export const resolve: ResolveHook = async (specifier, context, next) => {
  const name = OWN_PACKAGE.exec(specifier)?.[1];
  if (!name) return next(specifier, context);
  const own = (): ReturnType<typeof next> => next(`@arrakis/${name}`, { ...context, parentURL: import.meta.url });
  if (!specifier.startsWith('@')) return own();
  // The packages of another build import each other by these names, and must go on finding their own.
  return Promise.resolve(next(specifier, context)).catch(own);
};
