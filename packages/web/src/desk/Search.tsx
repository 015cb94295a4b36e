import type { FormEvent, ReactElement } from 'react';

export function Search({ label, onSearch }: { label: string; onSearch(text: string): void }): ReactElement {
  const search = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    onSearch(new FormData(event.currentTarget).get('search') as string);
  };
  return (
    <form className="row search" role="search" onSubmit={search}>
      <input className="grow" type="search" name="search" aria-label={label} placeholder={label} maxLength={256} />
      <button className="button">Find</button>
    </form>
  );
}
