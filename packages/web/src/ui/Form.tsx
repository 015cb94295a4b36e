import { useState, type FormEvent, type InputHTMLAttributes, type ReactElement, type ReactNode } from 'react';
import { Alert } from './bits';
import { useAttempt } from './useAttempt';

interface FormProps {
  /** The button's words. */
  submit: string;
  primary?: boolean;
  /** Is handed what was typed, by each field's name. Any text that it resolves to is shown. */
  onSubmit(typed: (name: string) => string): Promise<unknown>;
  children?: ReactNode;
}

/** A form that keeps what was typed if it is refused, and is emptied if not. */
export function Form({ submit, primary, onSubmit, children }: FormProps): ReactElement {
  const attempt = useAttempt();
  const [news, setNews] = useState('');
  const send = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = event.currentTarget;
    const data = new FormData(form);
    setNews('');
    void attempt.run(async () => {
      const said = await onSubmit((name) => (data.get(name) as string | null) ?? '');
      if (typeof said === 'string') setNews(said);
      form.reset();
    });
  };
  return (
    <form className="stack" onSubmit={send}>
      {children}
      <Alert>{attempt.error}</Alert>
      {news && (
        <p className="notice" role="status">
          {news}
        </p>
      )}
      <button className={primary ? 'button primary large' : 'button'} disabled={attempt.busy}>
        {submit}
      </button>
    </form>
  );
}

export function TextField({
  label,
  ...input
}: { label: string } & InputHTMLAttributes<HTMLInputElement>): ReactElement {
  return (
    <label className="labelled">
      <span className="eyebrow">{label}</span>
      <input required {...input} />
    </label>
  );
}
