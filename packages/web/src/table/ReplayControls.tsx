import { nameOf, RULES_VERSION } from '@arrakis/engine';
import type { Eyes } from '@arrakis/table/recording';
import { useEffect, useState, type ReactElement } from 'react';
import { Glyph, type GlyphName } from '../art/Glyph';
import { ReviewButton } from '../review/ReviewButton';
import type { ReplayTable } from '../sources/ReplayTable';
import { useRoomState } from '../sources/useTable';
import { Alert, Select } from '../ui/bits';
import { PlayFromHere } from './PlayFromHere';

const SPEEDS = [
  [1500, 'Slow'],
  [600, 'Steady'],
  [150, 'Fast'],
] as const;

export function ReplayControls({ table, onEject }: { table: ReplayTable; onEject(): void }): ReactElement {
  const isOver = !!useRoomState(table).play?.view.table.result;
  const { position, eyes, recording } = table;
  const { stops, replay, fault } = recording;
  const last = stops.length - 1;
  const { turn = 0, actions: step = 0 } = stops[position] ?? {};
  const seat = eyes === 'all' || eyes === 'spectator' ? undefined : eyes;
  const [takingOver, setTakingOver] = useState(false);
  const [playing, setPlaying] = useState(false);
  const [delay, setDelay] = useState<number>(600);
  if (playing && (position === last || takingOver)) setPlaying(false);

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => table.seek(position + 1), delay);
    return () => clearTimeout(timer);
  }, [table, playing, position, delay]);

  const startOf = (wanted: number): number => stops.findIndex((stop) => stop.turn >= wanted);
  const jump = (label: string, glyph: GlyphName, to: number): ReactElement => (
    <button className="button icon" aria-label={label} title={label} onClick={() => table.seek(to)}>
      <Glyph name={glyph} />
    </button>
  );
  const everyone: [Eyes, string][] = [
    ['all', 'Everything open'],
    ['spectator', 'A spectator'],
  ];
  const seats = replay.config.factions.map((faction): [Eyes, string] => [faction, nameOf('faction', faction)]);

  return (
    <section className="panel stack tight" aria-label="Replay controls">
      <div className="row">
        <h2 className="grow">Replay</h2>
        <button className="button quiet" onClick={onEject}>
          Open another
        </button>
      </div>
      {replay.rulesVersion !== RULES_VERSION && (
        <p className="muted small">
          This game was played under other rules than today’s, and is shown as it was recorded.
        </p>
      )}
      {replay.note && <p className="muted small">{replay.note}</p>}
      <input
        type="range"
        aria-label="Position in the game"
        aria-valuetext={`Turn ${turn}, step ${position} of ${last}`}
        max={last}
        value={position}
        onChange={(event) => table.seek(event.target.valueAsNumber)}
      />
      <div className="row transport">
        {jump('Previous turn', 'first', startOf(position === startOf(turn) ? turn - 1 : turn))}
        {jump('Step back', 'back', position - 1)}
        <button className="button primary grow" disabled={position === last} onClick={() => setPlaying(!playing)}>
          <Glyph name={playing ? 'pause' : 'play'} /> {playing ? 'Pause' : 'Play'}
        </button>
        {jump('Step forward', 'forward', position + 1)}
        {jump('Next turn', 'last', startOf(turn + 1) < 0 ? last : startOf(turn + 1))}
      </div>
      <div className="pair">
        <Select
          label="Seen as"
          value={eyes}
          options={[...everyone, ...seats]}
          onChange={(next) => table.seek(position, next)}
        />
        <Select label="Speed" value={delay} options={SPEEDS} onChange={setDelay} />
      </div>
      {replay.rulesVersion === RULES_VERSION && (
        <div className="wrap">
          <button className="button grow" disabled={isOver} onClick={() => setTakingOver(true)}>
            Play from here
          </button>
          <ReviewButton recording={recording} seat={seat} />
        </div>
      )}
      {takingOver && <PlayFromHere replay={replay} step={step} seat={seat} onClose={() => setTakingOver(false)} />}
      <Alert>{fault}</Alert>
    </section>
  );
}
