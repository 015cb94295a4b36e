import type { GameResult, View } from '@arrakis/engine';
import type { Recording } from '@arrakis/table/recording';
import { useEffect, useState, type ReactElement } from 'react';
import { Emblem } from '../art/Emblem';
import { RuleLink } from '../help/HelpProvider';
import { factionNames } from '../lore/phrases';
import { RatingLink } from '../players/RatingLink';
import { ReviewButton } from '../review/ReviewButton';
import { go, links } from '../routes';
import { watchReplay } from '../sources/handedReplay';
import { parseRecording } from '../sources/recording';
import { credentialsFor, keepSeat } from '../sources/room';
import { createSave } from '../sources/solo/saves';
import { messageOf, type Table } from '../sources/table';
import { useRoomState } from '../sources/useTable';
import { Alert } from '../ui/bits';
import { Modal } from '../ui/Modal';
import { useAttempt } from '../ui/useAttempt';
import { Chart } from './Chart';
import { DownloadReplay } from './DownloadReplay';
import { strongholdsHeld } from './recorded';
import { OpenShields } from './Shield';

function reasonFor(view: View, { kind, winners: [winner], turn }: GameResult): [string, string] {
  const held = winner ? strongholdsHeld(view, winner) : 0;
  switch (kind) {
    case 'strongholds':
      return [`They held ${held} ${held === 1 ? 'stronghold' : 'strongholds'} at the end of turn ${turn}.`, 'WIN-7'];
    case 'prediction':
      return [`They foretold who would win on turn ${turn}, and so take the victory for themselves.`, 'WIN-10'];
    case 'fremen-special':
      return ['Nobody had won by the last turn, and the Fremen kept the sietches safe.', 'FRE-11'];
    case 'guild-special':
      return ['Nobody had won by the last turn, which is all the Guild wanted.', 'GUILD-9'];
    case 'fremen-default':
      return [
        'Nobody had won by the last turn, and with no Guild in the game the planet stays with the Fremen.',
        'WIN-8',
      ];
    case 'most-strongholds':
      return [`Nobody had won by the last turn, and nobody held more strongholds than their ${held}.`, 'WIN-9'];
  }
}

async function rematch(table: Table): Promise<void> {
  const { room, you } = table.state;
  if (!room) return;
  if (table.kind === 'solo' && you?.seat) {
    const { rules, factions, modules, houseRules, turns, paceMs } = room.settings;
    const bots = Object.fromEntries(
      room.seats.filter(({ member }) => !member).map(({ faction, bot }) => [faction, bot]),
    );
    return go(
      links.solo(
        await createSave({ config: { rules, factions, modules, houseRules, turns }, seat: you.seat, bots, paceMs }),
      ),
    );
  }
  // A player always asks, which brings back a rematch that has expired.
  if (!room.rematch || you?.seat) {
    const reply = await table.send({ type: 'rematch' });
    if (!reply.ok) throw new Error(reply.error.message);
  }
  const next = table.state.room?.rematch;
  if (!next) return;
  const credentials = credentialsFor(room.id);
  if (credentials && !credentialsFor(next)) keepSeat({ ...credentials, room: next });
  go(links.room(next));
}

interface Props {
  table: Table;
  view: View;
  result: GameResult;
}

/** `waits` holds the summary back while the last battle is still being read. */
export function Ending({ waits, ...props }: Props & { waits: boolean }): ReactElement {
  const { table, view, result } = props;
  const [open, setOpen] = useState(table.kind !== 'replay');
  const won = result.winners.some((winner) => winner === view.seat) && table.kind !== 'replay';
  const headline = `Victory for ${factionNames(result.winners)}`;
  return (
    <section className="panel stack tight ending">
      <h2>{headline}</h2>
      <p className="muted">{reasonFor(view, result)[0]}</p>
      <button className="button primary" onClick={() => setOpen(true)}>
        See the result
      </button>
      {open && !waits && (
        <Modal title={won ? 'Arrakis is yours' : 'The game is over'} size="wide" onClose={() => setOpen(false)}>
          <Summary {...props} headline={headline} />
        </Modal>
      )}
    </section>
  );
}

function Summary({ table, view, result, headline }: Props & { headline: string }): ReactElement {
  const { room, you } = useRoomState(table);
  const [recording, setRecording] = useState<Recording | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);
  const attempt = useAttempt();
  const [reason, rule] = reasonFor(view, result);
  useEffect(() => {
    table
      .replay()
      .then(parseRecording)
      .then(setRecording, (error: unknown) => setTrouble(`The chart needs the replay. ${messageOf(error)}`));
  }, [table]);

  return (
    <div className="stack">
      <div className="laurels">
        <div className="row">
          {result.winners.map((faction) => (
            <Emblem key={faction} faction={faction} size={72} />
          ))}
        </div>
        <h3>{headline}</h3>
        <p>
          {reason} <RuleLink rule={rule} />
        </p>
        <div className="wrap">
          {you && (
            <button
              className="button primary"
              disabled={attempt.busy}
              onClick={() => attempt.run(() => rematch(table))}
            >
              {room?.rematch ? 'Join the rematch' : 'Rematch'}
            </button>
          )}
          {recording && table.kind !== 'replay' && (
            <button className="button" onClick={() => watchReplay(recording)}>
              Watch the replay
            </button>
          )}
          {recording && <ReviewButton recording={recording} seat={view.seat === 'spectator' ? undefined : view.seat} />}
          <DownloadReplay table={table} />
          <RatingLink room={table.state.room} />
          {table.state.play?.canUndo && (
            <button className="button" onClick={() => attempt.run(() => table.send({ type: 'undo' }))}>
              Undo my last decision
            </button>
          )}
        </div>
      </div>
      <Alert>{attempt.error ?? trouble}</Alert>
      {recording && <Chart recording={recording} />}
      <h3 className="eyebrow">Behind the shields</h3>
      <OpenShields view={view} />
    </div>
  );
}
