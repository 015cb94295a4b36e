import type { Room } from '@arrakis/table/protocol';
import type { ReactElement } from 'react';
import { useAccount } from '../accounts/current';
import { links } from '../routes';

/** For the end of a rated game. */
export function RatingLink({ room }: { room: Room | null }): ReactElement | null {
  const account = useAccount();
  if (!account || !room?.settings.rated) return null;
  return (
    <a className="button" href={links.player(account.id)}>
      See my rating
    </a>
  );
}
