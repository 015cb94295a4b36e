import { PASSWORD_LENGTH } from '@arrakis/table/protocol';
import type { ReactElement } from 'react';
import { TextField } from '../ui/Form';

export function Password(): ReactElement {
  return <TextField label="Your password" name="password" type="password" autoComplete="current-password" />;
}

export function NewPassword(): ReactElement {
  const { min } = PASSWORD_LENGTH;
  return (
    <TextField
      label={`A new password, of ${min} characters or more`}
      name="newPassword"
      type="password"
      autoComplete="new-password"
      minLength={min}
    />
  );
}

export function Address(): ReactElement {
  return <TextField label="Mail address" name="email" type="email" autoComplete="email" />;
}
