import { useEffect, type ReactElement, type ReactNode } from 'react';
import { HelpButton } from '../help/HelpProvider';
import { links } from '../routes';
import { Alert } from '../ui/bits';

export function Wordmark(): ReactElement {
  return (
    <a className="wordmark" href={links.home} aria-label="Arrakis: home">
      <img src="/icon.svg" alt="" width="28" height="28" />
      <span className="roomy">Arrakis</span>
    </a>
  );
}

/** The frame of every screen between the home page and the table. */
export function Page({ title, children }: { title: string; children: ReactNode }): ReactElement {
  useEffect(() => {
    document.title = `${title} · Arrakis`;
  }, [title]);
  return (
    <div className="page">
      <header className="row">
        <Wordmark />
        <h1 className="grow">{title}</h1>
        <HelpButton />
      </header>
      <main className="stack">{children}</main>
    </div>
  );
}

export function Trouble({
  title,
  message,
  children,
}: {
  title: string;
  message: string;
  children?: ReactNode;
}): ReactElement {
  return (
    <Page title={title}>
      <Alert>{message}</Alert>
      <div className="wrap">
        {children}
        <a className="button" href={links.home}>
          Back to the start
        </a>
      </div>
    </Page>
  );
}

export function Loading({ text = 'Laying the table…' }: { text?: string }): ReactElement {
  return (
    <main className="loading">
      <img src="/icon.svg" alt="" width="72" height="72" />
      <p role="status">{text}</p>
    </main>
  );
}
