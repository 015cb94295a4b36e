import { createContext } from 'react';

/** Text in a number field, as the player typed it. */
export interface Typed {
  label: string;
  text: string;
  /** It is no legal value, so the form holds some other number and must not be sent. */
  wrong: boolean;
}

/** A form has one field being typed in. Any other change of the form puts that field's true value back on show. */
export const Typing = createContext<[Typed | null, (typed: Typed | null) => void]>([null, () => undefined]);
