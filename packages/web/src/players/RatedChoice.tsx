import type { Room, Settings } from '@arrakis/table/protocol';
import type { ReactElement } from 'react';
import { Check } from '../ui/bits';

interface Props {
  room: Room;
  disabled: boolean;
  onChange(change: Partial<Settings>): void;
}

export function RatedChoice({ room: { settings, members }, disabled, onChange }: Props): ReactElement {
  const guests = members.filter(({ seat, account }) => seat && !account).map(({ name }) => name);
  return (
    <section className="panel stack tight">
      <Check
        label="A rated game"
        note="For two or more players with accounts. No hints or undo, and leaving counts as coming last."
        checked={settings.rated ?? false}
        disabled={disabled}
        onChange={(rated) => onChange({ rated })}
      />
      {settings.rated && guests.length > 0 && (
        <p className="notice">
          Not signed in yet: <bdi>{guests.join(', ')}</bdi>
        </p>
      )}
    </section>
  );
}
