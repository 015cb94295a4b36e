import type { Fortune, Mistake, Moment, TurningPoint } from '@arrakis/bots';
import { LUCK_KINDS } from '@arrakis/bots/study';
import { nameOf } from '@arrakis/engine';
import type { ReactElement } from 'react';
import { FactionName } from '../ui/bits';
import { percent, signedPoints } from './words';

type Open = (moment: Moment) => void;

export function MistakeCard({
  mistake,
  onShow,
  onRetry,
}: {
  mistake: Mistake;
  onShow: Open;
  onRetry: Open;
}): ReactElement {
  const { turn, kind, grade, loss, played, better, reason } = mistake;
  return (
    <li className="stack tight finding mistake" data-grade={grade}>
      <h3 className="row">
        <span className="grow">
          Turn {turn}, your {kind}
        </span>
        <span className="grade">
          {nameOf('word', grade)} {signedPoints(-loss)}
        </span>
      </h3>
      <p>
        <span className="muted">You chose:</span> {played.text} ({percent(played.chance)}).
      </p>
      <p>
        <span className="good">Better:</span> <strong>{better.text}</strong> ({percent(better.chance)}).
      </p>
      <p>{reason}</p>
      <div className="wrap">
        <button className="button" onClick={() => onRetry(mistake)}>
          Try again from here
        </button>
        <button className="button" onClick={() => onShow(mistake)}>
          Show the position
        </button>
      </div>
    </li>
  );
}

export function TurningPoints({ points, onShow }: { points: readonly TurningPoint[]; onShow: Open }): ReactElement {
  return (
    <section className="panel stack">
      <h2>Turning points</h2>
      {points.length === 0 && <p className="muted">No one battle, move or phase changed the chances much.</p>}
      <ol className="stack">
        {points.map((point, at) => (
          <li key={point.step} className="stack tight finding">
            <div className="row">
              <span className="pin">{at + 1}</span>
              <h3 className="grow">
                Turn {point.turn}, {nameOf('phase', point.phase)}
              </h3>
              <button className="button" aria-label={`Show turning point ${at + 1}`} onClick={() => onShow(point)}>
                Show
              </button>
            </div>
            <p>{point.text}</p>
            <p>
              <FactionName faction={point.faction} /> {percent(point.before)} to {percent(point.after)}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}

const STROKES_SHOWN = 3;
const LEAST_STROKE = 0.02;

function Swing({ change }: { change: number }): ReactElement {
  const text = signedPoints(change);
  return <strong className={text === '0' ? 'muted' : change > 0 ? 'good' : 'bad'}>{text}</strong>;
}

export function Luck({ luck }: { luck: readonly Fortune[] }): ReactElement {
  const totalOf = (kind: string): number => luck.reduce((sum, each) => sum + (each.kind === kind ? each.swing : 0), 0);
  const strokes = luck
    .filter(({ swing }) => Math.abs(swing) >= LEAST_STROKE)
    .sort((a, b) => Math.abs(b.swing) - Math.abs(a.swing))
    .slice(0, STROKES_SHOWN);
  return (
    <section className="panel stack">
      <h2>Your luck</h2>
      <p className="muted small">
        Points of win chance that came or went by no choice of yours. None counts as a mistake.
      </p>
      <dl className="stack tight">
        {Object.entries(LUCK_KINDS).map(([kind, label]) => (
          <div key={kind} className="row">
            <dt className="grow">{label}</dt>
            <dd>
              <Swing change={totalOf(kind)} />
            </dd>
          </div>
        ))}
      </dl>
      <ul className="stack tight">
        {strokes.map(({ step, kind, turn, text, swing }) => (
          <li key={`${step} ${kind}`} className="row finding">
            <span className="grow">
              Turn {turn}: {text}
            </span>
            <Swing change={swing} />
          </li>
        ))}
      </ul>
    </section>
  );
}
