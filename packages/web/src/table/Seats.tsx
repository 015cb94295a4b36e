import { countForces, nameOf, reservesOf, statusOf, type FactionId, type View } from '@arrakis/engine';
import type { Room } from '@arrakis/table/protocol';
import type { ReactElement } from 'react';
import { Emblem } from '../art/Emblem';
import { Glyph, type GlyphName } from '../art/Glyph';
import { liveryStyle } from '../art/palette';
import { PieceToken } from '../art/Tokens';
import { useInspect } from '../inspect/subject';
import { nameOfMember } from '../company/names';
import { botLabel } from '../lore/bots';
import { behindShield, tokenCount } from './facts';
import { pieceName, tokensOf } from './pieces';
import { strongholdsHeld } from './recorded';

export function playerAt(room: Room, faction: FactionId): string {
  const seat = room.seats.find((each) => each.faction === faction);
  const member = room.members.find(({ id }) => id === seat?.member);
  if (!seat) return '';
  if (!member) return seat.botPlaying ? botLabel(seat.bot) : '';
  return `${nameOfMember(member)}${seat.botPlaying ? ' (bot playing)' : member.online ? '' : ' (away)'}`;
}

function Stat({ glyph, value, label }: { glyph: GlyphName; value: number | string; label: string }): ReactElement {
  return (
    <span className={`stat stat-${glyph}`} title={label}>
      <Glyph name={glyph} size={14} />
      {value}
      <span className="unseen"> {label}.</span>
    </span>
  );
}

interface Props {
  view: View;
  room: Room;
  awaited: readonly FactionId[];
}

export function Seats({ view, room, awaited }: Props): ReactElement {
  const { table } = view;
  const inspect = useInspect();
  const pieces = tokensOf(view);
  return (
    <section className="seats">
      <h2 className="eyebrow">Storm order</h2>
      <ol>
        {table.order.map((faction) => {
          const { ally, handSize, tanks, bribes } = statusOf(table, faction);
          const { spice } = behindShield(view, faction);
          const held = pieces.filter((piece) => piece.holder === faction && !piece.inSupply);
          return (
            <li key={faction} style={liveryStyle(faction)}>
              <button
                className="seat"
                data-awaited={awaited.includes(faction)}
                data-mine={view.seat === faction}
                onClick={() => inspect({ kind: 'faction', id: faction })}
              >
                <Emblem faction={faction} size={38} />
                <span className="seat-title">
                  <strong>{nameOf('faction', faction)}</strong>
                  <bdi className="muted">{playerAt(room, faction)}</bdi>
                </span>
                <span className="seat-stats">
                  <Stat
                    glyph="stronghold"
                    value={strongholdsHeld(view, faction)}
                    label={ally ? 'Strongholds held with its ally' : 'Strongholds held'}
                  />
                  <Stat glyph="cards" value={handSize} label="Treachery cards" />
                  <Stat glyph="forces" value={countForces(reservesOf(table, faction))} label="Forces in reserve" />
                  <Stat glyph="tanks" value={tokenCount(tanks)} label="Forces in the Tanks" />
                  {(spice !== undefined || bribes > 0) && (
                    <Stat
                      glyph="spice"
                      value={`${spice ?? ''}${bribes > 0 ? `+${bribes}` : ''}`}
                      label={bribes > 0 ? 'Spice, and spice waiting' : 'Spice'}
                    />
                  )}
                </span>
                {(ally || held.length > 0) && (
                  <span className="seat-extras">
                    {ally && (
                      <span className="seat-ally" style={liveryStyle(ally)}>
                        <Glyph name="alliance" size={15} />
                        <Emblem faction={ally} size={17} />
                        <span className="unseen">Allied with</span>
                        <span className="ally-name">{nameOf('faction', ally)}</span>
                      </span>
                    )}
                    {held.map((piece, index) => (
                      <span key={index} className="seat-piece" title={pieceName(piece)}>
                        <PieceToken family={piece.family} id={piece.id} size={20} />
                      </span>
                    ))}
                  </span>
                )}
                {awaited.includes(faction) && (
                  <span className="seat-awaited" title="The table is waiting for this faction">
                    <Glyph name="wait" size={12} weight={2.6} />
                    <span className="unseen">Awaited</span>
                  </span>
                )}
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
