import { fireEvent, screen, within } from '@testing-library/react';

const decision = () => document.getElementById('decision')!;

export const panel = () => decision().textContent;

export const button = (name: string | RegExp) => within(decision()).getByRole<HTMLButtonElement>('button', { name });

export const quote = () =>
  [...screen.getByLabelText('Quote').children].map((line) =>
    [...line.children].map((part) => part.textContent).join(': '),
  );

export const type = (name: string, value: number | string) =>
  fireEvent.change(screen.getByRole('spinbutton', { name }), { target: { value: String(value) } });

export const onMap = (location: string) => document.querySelector(`.locations [data-location="${location}"]`)!;
