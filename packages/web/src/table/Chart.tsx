import { nameOf, type FactionId } from '@arrakis/engine';
import type { Recording, Standing } from '@arrakis/table/recording';
import { useState, type ReactElement } from 'react';
import { EmblemMark } from '../art/Emblem';
import { LIVERY } from '../art/palette';

const MEASURES: [keyof Standing, string][] = [
  ['strongholds', 'Strongholds'],
  ['forces', 'Forces on Arrakis'],
  ['spice', 'Spice'],
];
const PLOT = { left: 34, top: 20, width: 560, height: 190 };
const DASHES = ['', '10 4', '2 5', '14 4 2 4', '6 6', '20 4'];

/** How the factions stood at the end of each turn. */
export function Chart({ recording }: { recording: Recording }): ReactElement {
  const [measure, setMeasure] = useState<keyof Standing>('strongholds');
  const { factions } = recording.replay.config;
  const turns = recording.standings.flatMap((standing, turn) => ({ turn, standing }));
  const valuesOf = (faction: FactionId): number[] => turns.map(({ standing }) => standing[faction]?.[measure] ?? 0);
  const most = Math.max(4, ...factions.flatMap(valuesOf));
  const tick = Math.ceil(most / 4);
  const x = (index: number): number => PLOT.left + (index * PLOT.width) / Math.max(1, turns.length - 1);
  const y = (value: number): number => PLOT.top + PLOT.height * (1 - value / (4 * tick));
  const finalOf = (faction: FactionId): number => valuesOf(faction).at(-1) ?? 0;
  const summary = factions
    .map((faction) => `${nameOf('faction', faction)}: ${valuesOf(faction).join(', ')}`)
    .join('. ');

  return (
    <figure className="stack tight">
      <div className="wrap">
        {MEASURES.map(([id, label]) => (
          <button key={id} className="chip" aria-pressed={id === measure} onClick={() => setMeasure(id)}>
            {label}
          </button>
        ))}
      </div>
      <svg className="chart" viewBox="0 0 750 245" role="img" aria-label={`${measure}, turn by turn. ${summary}`}>
        {[0, 1, 2, 3, 4].map((line) => (
          <g key={line}>
            <path className="grid" d={`M${PLOT.left} ${y(line * tick)}h${PLOT.width}`} />
            <text x="14" y={y(line * tick)}>
              {line * tick}
            </text>
          </g>
        ))}
        {turns.map(({ turn }, index) => (
          <text key={turn} x={x(index)} y="234">
            {turn === 0 ? 'Start' : turn}
          </text>
        ))}
        {factions.map((faction, rank) => {
          // Equal values would hide each other, so each line is nudged and each emblem steps aside.
          const nudge = (rank - (factions.length - 1) / 2) * 2.2;
          const tied = factions
            .slice(0, rank)
            .filter((other) => Math.abs(y(finalOf(other)) - y(finalOf(faction))) < 22).length;
          const points = valuesOf(faction).map((value, index) => `${x(index)},${y(value) + nudge}`);
          return (
            <g key={faction}>
              <polyline points={points.join(' ')} stroke={LIVERY[faction].text} strokeDasharray={DASHES[rank]} />
              <g transform={`translate(${PLOT.left + PLOT.width + 16 + 25 * tied} ${y(finalOf(faction))})`}>
                <circle r="11.5" fill={LIVERY[faction].fill} stroke={LIVERY[faction].text} />
                <EmblemMark faction={faction} size={19} />
              </g>
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
