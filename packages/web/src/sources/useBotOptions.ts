import { infoSchema, paths } from '@arrakis/table/protocol';
import { useCallback } from 'react';
import { BOT_OPTIONS, botLabel } from '../lore/bots';
import { useLoaded } from '../ui/useLoaded';
import { requestJson } from './request';
import type { Table } from './table';

/** The bots that a table can seat. A server's operator may have added some to the built-in ones. */
export function useBotOptions({ kind }: Table): [string, string][] {
  const load = useCallback(async () => (kind === 'room' ? requestJson(infoSchema, paths.info) : null), [kind]);
  return useLoaded(load).value?.bots.map((name) => [name, botLabel(name)]) ?? BOT_OPTIONS;
}
