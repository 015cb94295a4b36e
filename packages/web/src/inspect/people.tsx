import {
  FACTIONS,
  knownTraitors,
  LEADERS,
  locationInfo,
  nameOf,
  reservesOf,
  statusOf,
  type FactionId,
  type LeaderId,
  type View,
} from '@arrakis/engine';
import type { Room } from '@arrakis/table/protocol';
import { Fragment, type ReactElement } from 'react';
import { LeaderDisc, TraitorCard } from '../art/Cards';
import { Emblem } from '../art/Emblem';
import { liveryStyle } from '../art/palette';
import { ForceToken } from '../art/Tokens';
import { RuleLink } from '../help/HelpProvider';
import { FACTION_LORE } from '../lore/factions';
import { verbFor } from '../lore/phrases';
import { leadersIn } from '../table/facts';
import { isLoyalty, tokensOf } from '../table/pieces';
import { playerAt } from '../table/Seats';
import { KnownHoldings, spiceKnown } from '../table/Tracker';
import { FactionName } from '../ui/bits';
import { LeaderHandle, PieceTag } from './handles';
import { Sheet } from './Sheet';
import type { Subject } from './subject';

const UNUSUAL: Partial<Record<LeaderId, [string, string]>> = {
  zoal: ['In battle his strength is that of the leader he faces.', 'TLX-3'],
  auditor: ['After a battle he lets CHOAM look at the opponent’s hand, unless it pays.', 'CHOAM-39'],
  'duke-prad-vidal': ['He serves whoever gains him for one battle, and has no traitor card.', 'ECAZ-26'],
  'kwisatz-haderach': [
    'It wakes once the Atreides have lost 7 forces in battle. It adds 2 to a leader, who cannot turn traitor.',
    'ATR-13',
  ],
};

function loyaltyOf(view: View, id: LeaderId): string {
  if (!LEADERS[id].hasTraitorCard) return 'Never a traitor';
  if (view.table.removedTraitors.includes(id)) return 'Its traitor card is set aside, so nobody can call it';
  const holder = view.table.order.find((faction) => knownTraitors(view, faction).includes(id));
  if (holder)
    return holder === view.seat
      ? 'You hold its traitor card'
      : `${nameOf('faction', holder)} ${verbFor(holder, 'holds', 'hold')} its traitor card`;
  return view.secrets?.returnedTraitors.includes(id)
    ? 'You returned its traitor card to the deck'
    : 'Unknown: anyone might hold its traitor card';
}

export function LeaderSheet({ view, id }: { view: View; id: LeaderId }): ReactElement {
  const { faction, strength } = LEADERS[id];
  const status = leadersIn(view).find((leader) => leader.id === id);
  const skill = status?.skill;
  const [oddity, rule = 'BATTLE-25'] = UNUSUAL[id] ?? [];
  const where = status?.dead
    ? 'In the Tanks'
    : status?.usedIn
      ? `Has fought in ${nameOf('territory', status.usedIn)}, and can fight only there this turn`
      : 'Alive';
  return (
    <Sheet
      art={<LeaderDisc id={id} size={120} dead={status?.dead} />}
      rules={[rule, status?.dead ? 'REVIVE-7' : 'BATTLE-19']}
    >
      <p>{oddity ?? `Adds ${strength} to a battle total, unless killed.`}</p>
      {skill && (
        <div>
          <PieceTag piece={{ family: 'skill', id: skill }} />
        </div>
      )}
      <dl className="facts">
        <dt>Faction</dt>
        <dd>
          <FactionName faction={faction} />
        </dd>
        {status && status.holder !== faction && (
          <>
            <dt>{status.capturedFrom ? 'Captive of' : status.ghola ? 'Ghola of' : 'Serves'}</dt>
            <dd>{status.holder ? <FactionName faction={status.holder} /> : 'Nobody at present'}</dd>
          </>
        )}
        <dt>Now</dt>
        <dd>{where}</dd>
        <dt>Deaths</dt>
        <dd>{status?.deaths ?? 0}</dd>
        <dt>Loyalty</dt>
        <dd>{loyaltyOf(view, id)}</dd>
      </dl>
    </Sheet>
  );
}

function traitorMeaning(view: View, { id, place, holder }: Extract<Subject, { kind: 'traitor' }>): [string, string] {
  const name = id === 'cheap-hero-traitor' ? 'a Cheap Hero' : LEADERS[id].name;
  if (place === 'set-aside') {
    return isLoyalty(view, id)
      ? [
          `Ecaz Loyalty: this card is set aside, face up, for the whole game. It is not callable: nobody holds it, so ${name} can never be a traitor or a Face Dancer. The leader still fights, dies and is revived like any other.`,
          'ECAZ-56',
        ]
      : ['This card has been used and is set aside, face up. It is not callable.', 'MORI-29'];
  }
  if (place === 'returned')
    return [
      `You returned this card to the deck, so nobody was dealt ${name} at the start. A power that draws traitors later could still find it.`,
      'SETUP-8',
    ];
  const who = !holder || holder === view.seat ? 'you' : nameOf('faction', holder);
  if (holder === 'tleilaxu')
    return [
      `A Face Dancer. If another faction wins a battle with ${name}, ${who} may reveal this card, kill the leader and replace the winner’s forces.`,
      'TLX-5',
    ];
  return [
    `A held traitor. If an opponent plays ${name} against ${who}, ${who} may call the traitor and win at once, losing nothing.`,
    'BATTLE-19',
  ];
}

export function TraitorSheet({
  view,
  subject,
}: {
  view: View;
  subject: Extract<Subject, { kind: 'traitor' }>;
}): ReactElement {
  const [meaning, rule] = traitorMeaning(view, subject);
  const leader = leadersIn(view).find(({ id }) => id === subject.id);
  return (
    <Sheet
      art={<TraitorCard id={subject.id} caption={subject.place === 'set-aside' ? 'Set aside' : 'Traitor'} />}
      rules={[rule]}
    >
      <p>{meaning}</p>
      {leader?.holder && (
        <p className="muted">
          {leader.dead ? 'In the Tanks; belongs to' : 'Now serving'} <FactionName faction={leader.holder} />
        </p>
      )}
    </Sheet>
  );
}

export function FactionSheet({ view, room, id }: { view: View; room: Room; id: FactionId }): ReactElement {
  const { table } = view;
  const { ally, specialKaramaUsed } = statusOf(table, id);
  const advanced = table.config.rules === 'advanced';
  const lore = FACTION_LORE[id];
  const onArrakis = table.forces.filter(({ faction, location }) => faction === id && locationInfo(location).onArrakis);
  const pieces = tokensOf(view).filter(({ holder }) => holder === id);
  return (
    <div className="faction-sheet" style={liveryStyle(id)}>
      <div className="stack">
        <div className="row">
          <Emblem faction={id} size={64} />
          <p>
            {lore.pitch}
            <br />
            <bdi className="muted">{playerAt(room, id)}</bdi>
          </p>
        </div>
        <dl className="facts">
          <dt>Ally</dt>
          <dd>{ally ? <FactionName faction={ally} /> : 'None'}</dd>
          <dt>Spice</dt>
          <dd>{spiceKnown(view, id)}</dd>
          <dt>Free revivals</dt>
          <dd>{FACTIONS[id].freeRevivals} a turn</dd>
          {advanced && id !== 'bene-gesserit' && (
            <>
              <dt>Special Karama</dt>
              <dd>{specialKaramaUsed ? 'Used' : 'Not yet used'}</dd>
            </>
          )}
          {[...onArrakis, ...reservesOf(table, id)].map((group) => (
            <Fragment key={`${group.location}/${group.kind}`}>
              <dt>
                <ForceToken {...group} />
              </dt>
              <dd>{nameOf('location', group.location)}</dd>
            </Fragment>
          ))}
        </dl>
        <div className="wrap">
          {leadersIn(view, id).map((leader) => (
            <LeaderHandle key={leader.id} leader={leader} size={48} />
          ))}
        </div>
        <div className="wrap">
          <KnownHoldings view={view} faction={id} />
          {pieces.map((piece, index) => (
            <PieceTag key={index} piece={piece} />
          ))}
        </div>
      </div>
      <ul className="powers">
        {lore.powers
          .filter(({ when }) => advanced || when !== 'advanced')
          .map(({ name, text, rule, when }) => (
            <li key={rule}>
              <strong>{name}</strong>
              {when === 'ally' && <span className="muted"> (alliance)</span>}
              <br />
              {text} <RuleLink rule={rule} />
            </li>
          ))}
      </ul>
    </div>
  );
}
