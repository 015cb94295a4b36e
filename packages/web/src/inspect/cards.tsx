import {
  componentsOf,
  knownHand,
  nameOf,
  SPICE_CARDS,
  unseenCards,
  type FactionId,
  type Piece,
  type View,
} from '@arrakis/engine';
import type { ReactElement } from 'react';
import { SpiceCard, TreacheryCard } from '../art/Cards';
import { PieceToken } from '../art/Tokens';
import { RuleLink } from '../help/HelpProvider';
import { cardLore, CHOAM_EFFECTS } from '../lore/cards';
import type { Note } from '../lore/decisions';
import { modesInOrder, NEXUS_LORE } from '../lore/nexus';
import { counted, factionNames } from '../lore/phrases';
import { FAMILIES, pieceLore } from '../lore/pieces';
import { FactionName } from '../ui/bits';
import { Sheet } from './Sheet';

function adviceOn(view: View, id: string): Note | null {
  const { suit } = cardLore(id);
  if (!view.secrets?.hand.some((card) => card === id)) return null;
  if (view.secrets.holds.some(({ cards }) => cards.some((card) => card === id))) {
    return ['It is set apart for a bid or a plan, and cannot be used for anything else just now.', 'KARAMA-17'];
  }
  if (suit === 'worthless' && view.seat === 'bene-gesserit' && view.table.config.rules === 'advanced')
    return ['As the Bene Gesserit you may play it as a Karama.', 'BG-26'];
  const effect = view.seat === 'choam' && CHOAM_EFFECTS[id];
  if (effect) return [`As CHOAM you may sell it, or discard it for this effect. ${effect[0]}`, effect[1]];
  if (suit !== 'special' || id === 'cheap-hero')
    return ['You choose it in a battle plan. A winner may keep its cards; a loser discards them.', 'BATTLE-34'];
  return [
    'Whenever you can play it, a button for it appears in the decision panel. Standing orders, in Settings, say when the game stops to ask.',
    'TURN-10',
  ];
}

export function CardSheet({ view, id }: { view: View; id: string }): ReactElement {
  const { table } = view;
  const copiesIn = (cards: readonly string[]): number => cards.filter((card) => card === id).length;
  const holders = table.order.filter((faction) => copiesIn(knownHand(view, faction)) > 0);
  const { treacheryDeck, cache } = componentsOf(table.config);
  const advice = adviceOn(view, id);
  return (
    <Sheet art={<TreacheryCard id={id} large />} rules={[cardLore(id).rule, ...(advice?.slice(1) ?? [])]}>
      {advice && <p className="notice">{advice[0]}</p>}
      <dl className="facts">
        <dt>In this game</dt>
        <dd>{counted(copiesIn([...treacheryDeck, ...cache]), 'card')}</dd>
        <dt>Known with</dt>
        <dd>{factionNames(holders)}</dd>
        <dt>Discarded</dt>
        <dd>{copiesIn(table.discarded)}</dd>
        <dt>Unseen</dt>
        <dd>{copiesIn(unseenCards(view))}</dd>
      </dl>
    </Sheet>
  );
}

export function SpiceCardSheet({ view, id }: { view: View; id: string }): ReactElement {
  const { kind, blow, discovery } = SPICE_CARDS[id] ?? {};
  const onTop = view.table.spiceDiscards.some(({ cards }) => cards.at(-1) === id);
  return (
    <Sheet
      art={<SpiceCard id={id} />}
      rules={discovery ? ['DISC-2', 'BLOW-4'] : kind === 'sandtrout' ? ['IXCARD-20'] : ['BLOW-2', 'BLOW-4']}
    >
      {blow && (
        <p>
          It puts {blow.amount} spice in {nameOf('location', blow.location)}, unless the storm is there.
        </p>
      )}
      {discovery && (
        <p>
          First it destroys all forces and spice in that territory. It also brings a Discovery token to{' '}
          {nameOf('location', discovery.location)}.
        </p>
      )}
      {kind === 'worm' && <p>A worm devours the spice and forces where spice last blew, and a Nexus follows.</p>}
      {kind === 'sandtrout' && <p>It ends every alliance, and stops the next worm.</p>}
      {blow && onTop && (
        <p className="notice">
          If the next card on this pile is a worm, it devours the spice and forces in this territory.
        </p>
      )}
    </Sheet>
  );
}

/** A Nexus card's three modes, of which its holder has exactly one. */
function NexusModes({ card, usable }: { card: FactionId; usable: Piece['state'] }): ReactElement {
  return (
    <>
      {modesInOrder.map(([mode, name]) => {
        const [text, rule] = NEXUS_LORE[card][mode];
        return (
          <p key={mode} className={mode === usable ? 'notice' : 'muted'}>
            <strong>
              {name}
              {mode === usable && ' (the one that applies)'}.
            </strong>{' '}
            {text} <RuleLink rule={rule} />
          </p>
        );
      })}
    </>
  );
}

export function PieceSheet({ piece }: { piece: Piece }): ReactElement {
  const family = FAMILIES[piece.family];
  const own = pieceLore(piece.family, piece.id);
  return (
    <Sheet
      art={<PieceToken family={piece.family} id={piece.id} size={96} />}
      rules={family.text ? [own?.rule ?? family.rule, family.rule] : [own?.rule ?? family.rule]}
    >
      {piece.family === 'nexus' && own ? (
        <NexusModes card={piece.id as FactionId} usable={piece.state} />
      ) : (
        own && <p>{own.text}</p>
      )}
      {family.text && <p className="muted">{family.text}</p>}
      {piece.location && <p>It lies in {nameOf('location', piece.location)}.</p>}
      {piece.holder && (
        <p>
          Held by <FactionName faction={piece.holder} />
        </p>
      )}
      {!own && (
        <details>
          <summary>It is face down. What could it be?</summary>
          <ul className="powers">
            {Object.values(family.members).map(({ name, text }) => (
              <li key={name}>
                <strong>{name}.</strong> {text}
              </li>
            ))}
          </ul>
        </details>
      )}
    </Sheet>
  );
}
