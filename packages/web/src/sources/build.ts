// A page must not outlive an upgrade of its server: its engine would not know the new events, and its parts are gone.

/** A build is known by its entry script, whose name holds a hash of all the code. */
export const ownBuild = (): string | undefined =>
  document.querySelector('script[type="module"][src*="/assets/"]')?.getAttribute('src') ?? undefined;

/** Reloads the page if its host now serves another build. Resolves if it does not, and rejects if it cannot be asked. */
export async function reloadIfStale(): Promise<void> {
  const build = ownBuild();
  if (!build) return;
  const response = await fetch(location.pathname, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`The page’s host answers with status ${response.status}.`);
  if ((await response.text()).includes(build)) return;
  location.reload();
  await new Promise(() => undefined);
}

/** For a part of the page that would not load. If the host cannot be asked either, that part has told the player. */
export const reloadIfUpgraded = (): void => void reloadIfStale().catch(() => undefined);
