import {
  cacheOf,
  CARDS,
  componentsOf,
  confided,
  describeAnswer,
  knownHand,
  knownSpice,
  knownTraitors,
  nameOf,
  recordOf,
  statusOf,
  unseenCards,
  type CardId,
  type FactionId,
  type View,
} from '@arrakis/engine';
import type { ReactElement } from 'react';
import { CardTag, TraitorTag } from '../inspect/handles';
import { FactionName } from '../ui/bits';

const KINDS = [
  ['weapon', 'Weapons'],
  ['defense', 'Defenses'],
  ['special', 'Special'],
  ['worthless', 'Worthless'],
] as const;

const copiesIn = <Id,>(ids: readonly Id[], id: Id): number => ids.filter((each) => each === id).length;

const tally = <Id,>(ids: readonly Id[]): [Id, number][] => [...new Set(ids)].map((id) => [id, copiesIn(ids, id)]);

function Cards({ cards }: { cards: readonly CardId[] }): ReactElement {
  return (
    <>
      {tally(cards).map(([id, copies]) => (
        <CardTag key={id} id={id} copies={copies} />
      ))}
    </>
  );
}

function Pile({ title, cards }: { title: string; cards: readonly CardId[] }): ReactElement | null {
  if (cards.length === 0) return null;
  return (
    <section className="stack tight">
      <h3 className="eyebrow">
        {title} ({cards.length})
      </h3>
      <div className="wrap">
        <Cards cards={cards} />
      </div>
    </section>
  );
}

/** Secret payments can push the upper bound so high that it tells nothing. */
const WIDEST_RANGE = 40;

export function spiceKnown(view: View, faction: FactionId): string {
  const { least, most } = knownSpice(view, faction);
  if (least === most) return String(least);
  return most - least > WIDEST_RANGE ? `${least} or more` : `${least} to ${most}`;
}

/** What a view knows of one faction's hand and traitors. */
export function KnownHoldings({ view, faction }: { view: View; faction: FactionId }): ReactElement {
  const hand = knownHand(view, faction);
  const unknown = statusOf(view.table, faction).handSize - hand.length;
  return (
    <>
      <Cards cards={hand} />
      {unknown > 0 && (
        <span className="muted small">
          {unknown} unknown {unknown === 1 ? 'card' : 'cards'}
        </span>
      )}
      {knownTraitors(view, faction).map((id) => (
        <TraitorTag key={id} id={id} place={view.seat === faction ? 'held' : 'shown'} holder={faction} />
      ))}
    </>
  );
}

/** What powers have shown this seat, and what Truthtrance has established. */
function Recollections({ view }: { view: View }): ReactElement {
  const sales = recordOf(view, 'auction-records') ?? [];
  const lines = [
    ...(recordOf(view, 'facts') ?? []).map(
      ({ seat, question, answer }) => `${describeAnswer(view, question, answer, seat)}.`,
    ),
    ...(recordOf(view, 'terror')?.revealed ?? []).map((token) => `Terror token spent: ${nameOf('word', token)}.`),
    ...(recordOf(view, 'nexus-cards')?.discard ?? []).map(
      (card) => `Nexus card discarded: ${nameOf('faction', card)}.`,
    ),
    ...sales.flatMap(({ card, buyer }) =>
      buyer ? [`${nameOf('faction', buyer)} bought ${nameOf('card', card)}.`] : [],
    ),
  ];
  return (
    <>
      <Pile title="Seen in this turn’s auction row" cards={confided(view, 'row-seen', view.seat)?.cards ?? []} />
      <Pile
        title="You put back in the deck"
        cards={confided(view, 'cards-put-back', view.seat)?.map(({ card }) => card) ?? []}
      />
      <Pile title="Dealt to the others at the start" cards={confided(view, 'starting-cards-dealt') ?? []} />
      {lines.length > 0 && (
        <section className="stack tight">
          <h3 className="eyebrow">On record</h3>
          <ul className="small">
            {lines.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

/** Everything that a perfect memory would know from this seat. */
export function Tracker({ view }: { view: View }): ReactElement {
  const { table, secrets } = view;
  const unseen = unseenCards(view);
  const drawn = [...table.spiceDiscards.flatMap(({ cards }) => cards), ...table.spiceAside, ...table.spiceRemoved];
  const toBlow = tally(componentsOf(table.config).spiceDeck)
    .map(([id, copies]) => [id, copies - copiesIn(drawn, id)] as const)
    .filter(([, copies]) => copies > 0);
  return (
    <div className="stack">
      <ul className="listing">
        {table.order
          .filter((faction) => faction !== view.seat)
          .map((faction) => (
            <li key={faction}>
              <FactionName faction={faction} />
              <span className="small">{spiceKnown(view, faction)} spice</span>
              <KnownHoldings view={view} faction={faction} />
            </li>
          ))}
      </ul>
      {secrets && secrets.returnedTraitors.length > 0 && (
        <section className="stack tight">
          <h3 className="eyebrow">Traitors you returned</h3>
          <div className="wrap">
            {secrets.returnedTraitors.map((id) => (
              <TraitorTag key={id} id={id} place="returned" />
            ))}
          </div>
        </section>
      )}
      <Recollections view={view} />
      {KINDS.map(([kind, title]) => (
        <Pile key={kind} title={`Unseen: ${title}`} cards={unseen.filter((id) => CARDS[id].kind === kind)} />
      ))}
      <Pile title="Discarded since the last shuffle" cards={table.discarded} />
      <Pile title="Richese cache" cards={cacheOf(view)} />
      <Pile title="Out of the game" cards={table.removedCards} />
      <section className="stack tight">
        <h3 className="eyebrow">Still in the spice deck ({table.piles.spice})</h3>
        <p className="small">
          {toBlow.map(([id, copies]) => nameOf('spice-card', id) + (copies > 1 ? ` ×${copies}` : '')).join(' · ')}
        </p>
      </section>
    </div>
  );
}
