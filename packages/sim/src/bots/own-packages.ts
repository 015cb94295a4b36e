/** A module hook: a bot that finds no Arrakis package where it lies gets the farm's own. */
import type { ResolveHook } from 'node:module';

/** They are `@arrakis/bots` in a checkout and `arrakis/bots` once installed. */
export const OWN_PACKAGE = /^@?arrakis\/(engine|bots|sim)$/;

export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    return await next(specifier, context);
  } catch (error) {
    const name = OWN_PACKAGE.exec(specifier)?.[1];
    if (!name) throw error;
    return next(`@arrakis/${name}`, { ...context, parentURL: import.meta.url });
  }
};
