import type { ReactElement } from 'react';

export function Pager({
  page,
  more,
  onPage,
}: {
  page: number;
  more: boolean;
  onPage(page: number): void;
}): ReactElement | null {
  if (page === 0 && !more) return null;
  return (
    <div className="row">
      <button className="button" disabled={page === 0} onClick={() => onPage(page - 1)}>
        Previous
      </button>
      <span className="muted">Page {page + 1}</span>
      <button className="button" disabled={!more} onClick={() => onPage(page + 1)}>
        Next
      </button>
    </div>
  );
}
