import type { SelectQueryBuilder } from 'kysely';

/** One page of a query's rows. It asks for one row too many, to learn whether more follow. */
export async function pageOf<Tables, From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
  page: number,
  size: number,
): Promise<{ items: Row[]; more: boolean }> {
  const rows = (await query
    .limit(size + 1)
    .offset(page * size)
    .execute()) as Row[];
  return { items: rows.slice(0, size), more: rows.length > size };
}
