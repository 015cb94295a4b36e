import { useCallback } from 'react';
import { requestJson } from '../sources/request';
import { useLoaded } from './useLoaded';

/** What the server answers at a path, asked again when the path changes. */
export function useFetched<T>(schema: { parse(json: unknown): T }, path: string): ReturnType<typeof useLoaded<T>> {
  return useLoaded(useCallback(() => requestJson(schema, path), [schema, path]));
}
