import type { GameEvent, View } from '@arrakis/engine';
import type { ReactElement } from 'react';
import { Glyph } from '../art/Glyph';
import { Spice } from '../ui/bits';
import { sentenceOf } from './recorded';

function jumpTo(selector: string): void {
  document.querySelector(selector)?.scrollIntoView({ block: 'start' });
}

interface Props {
  view: View;
  latest: GameEvent | undefined;
  /** The title of the decision put to the player, if there is one. */
  asked: string | null;
  /** Chat messages not yet seen. */
  unread: number;
}

/** On a phone the page scrolls, so this bar keeps the essentials in sight and leads to the rest. */
export function Dock({ view: { secrets }, latest, asked, unread }: Props): ReactElement {
  return (
    <nav className="dock" aria-label="Parts of the table">
      <button className="button icon" aria-label="Go to the map" onClick={() => jumpTo('.seats')}>
        <Glyph name="world" size={22} />
      </button>
      <button
        className={`button grow ${asked ? 'asked' : 'quiet'}`}
        onClick={() => jumpTo(asked ? '.now' : '.records')}
      >
        <span className="dock-line">{asked ? `Your turn: ${asked}` : latest ? sentenceOf(latest) : 'Chronicle'}</span>
      </button>
      {unread > 0 && (
        <button className="button" aria-label={`Unread messages: ${unread}`} onClick={() => jumpTo('.records')}>
          <Glyph name="chat" />
          <span className="badge">{unread}</span>
        </button>
      )}
      {secrets && (
        <button className="button" onClick={() => jumpTo('.shield')}>
          <Spice amount={secrets.spice} />
          <Glyph name="cards" size={15} />
          {secrets.hand.length}
          <span className="unseen">cards</span>
        </button>
      )}
    </nav>
  );
}
