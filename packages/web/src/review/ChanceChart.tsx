import type { ChancePoint, Moment, Review } from '@arrakis/bots';
import { nameOf, type FactionId } from '@arrakis/engine';
import { useMemo, useState, type PointerEvent, type ReactElement } from 'react';
import { LIVERY } from '../art/palette';
import { factionName } from '../lore/phrases';
import { FactionName } from '../ui/bits';
import { percent } from './words';

interface Props extends Pick<Review, 'timeline' | 'turningPoints' | 'mistakes'> {
  factions: readonly FactionId[];
  seat: FactionId;
  onShow(moment: Moment): void;
}

/** From 0 to 100. Each turn is as wide as the next, however many decisions it had. */
function placesOf(timeline: readonly ChancePoint[]): number[] {
  const turns = timeline.map(({ turn }) => turn);
  const [first = 0, last = 0] = [turns[0], turns.at(-1)];
  return turns.map((turn, at) => {
    const [from, to] = [turns.indexOf(turn), turns.lastIndexOf(turn) + Number(turn !== last)];
    return (100 * (turn - first + (at - from) / Math.max(1, to - from))) / (last - first + 1);
  });
}

const LEVELS = [100, 75, 50, 25, 0];

/** The lines are stretched to fit, and the words are laid over them, so that they keep their size on a phone. */
export function ChanceChart({ timeline, turningPoints, mistakes, factions, seat, onShow }: Props): ReactElement {
  const [chosen, setChosen] = useState(0);
  const places = useMemo(() => placesOf(timeline), [timeline]);
  const lines = useMemo(
    () =>
      [...factions.filter((faction) => faction !== seat), seat].map((faction) => (
        <polyline
          key={faction}
          data-own={faction === seat}
          stroke={LIVERY[faction].text}
          points={timeline.map(({ chances }, at) => `${places[at]},${100 - 100 * (chances[faction] ?? 0)}`).join(' ')}
        />
      )),
    [factions, seat, timeline, places],
  );
  const point = timeline[chosen];
  if (!point) return <p className="muted">The game has not got past its setup.</p>;

  const openings = timeline.flatMap((each, at) => (each.turn === timeline[at - 1]?.turn ? [] : [{ ...each, at }]));
  const summary = openings.map(({ turn, chances }) => `turn ${turn}, ${percent(chances[seat])}`).join('; ');
  // Several points may share a step, when play goes on with no action.
  const pinAt = (step: number, faction: FactionId, chance?: number): { left: string; bottom: string } => {
    const at = timeline.findLastIndex(
      (each) => each.step === step && (chance === undefined || each.chances[faction] === chance),
    );
    return { left: `${places[at]}%`, bottom: `${100 * (timeline[at]?.chances[faction] ?? 0)}%` };
  };
  const follow = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    setChosen(
      Math.max(
        0,
        places.findLastIndex((place) => place <= (100 * (clientX - left)) / width + 0.2),
      ),
    );
  };
  const when = `Turn ${point.turn}, ${nameOf('phase', point.phase)}`;

  return (
    <figure className="stack tight">
      <div
        className="chances"
        role="img"
        aria-label={`Win chances through the game. For ${factionName(seat)}: ${summary}.`}
        onPointerDown={follow}
        onPointerMove={(event) => event.buttons > 0 && follow(event)}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path className="grid" d={LEVELS.map((level) => `M0 ${level}H100`).join('')} />
          <path className="grid" d={openings.map(({ at }) => `M${places[at]} 0V100`).join('')} />
          {lines}
          <path className="cursor" d={`M${places[chosen]} 0V100`} />
        </svg>
        {LEVELS.map((level) => (
          <span key={level} className="level" style={{ bottom: `${level}%` }}>
            {level}%
          </span>
        ))}
        {openings.map(({ turn, at }) => (
          <span key={turn} className="turn" style={{ left: `${places[at]}%` }}>
            {turn}
          </span>
        ))}
        {turningPoints.map((turning, at) => (
          <span key={turning.step} className="pin" style={pinAt(turning.lastStep, turning.faction, turning.after)}>
            {at + 1}
          </span>
        ))}
        {mistakes.map((mistake) => (
          <span key={mistake.step} className="slip" data-grade={mistake.grade} style={pinAt(mistake.step, seat)} />
        ))}
      </div>
      <input
        type="range"
        aria-label="Point in the game"
        aria-valuetext={`${when}: ${percent(point.chances[seat])}`}
        max={timeline.length - 1}
        value={chosen}
        onChange={(event) => setChosen(event.target.valueAsNumber)}
      />
      <figcaption className="stack tight">
        <div className="row">
          <strong className="grow">{when}</strong>
          <button className="button" onClick={() => onShow(point)}>
            Show this moment
          </button>
        </div>
        <ul className="wrap spaced">
          {factions.map((faction) => (
            <li key={faction}>
              <FactionName faction={faction} /> {percent(point.chances[faction])}
            </li>
          ))}
        </ul>
      </figcaption>
    </figure>
  );
}
