import { describeTask, problemOf, type Problem, type Puzzle } from '@arrakis/bots/study';
import {
  battleTerms,
  LEADERS,
  nameOf,
  standingOf,
  view as viewOf,
  waitingIn,
  type FactionId,
  type View,
} from '@arrakis/engine';
import { useMemo, type ReactElement } from 'react';
import { Glyph } from '../art/Glyph';
import { ExerciseScreen } from '../exercise/ExerciseScreen';
import { counted, factionName, factionNames, listOf } from '../lore/phrases';
import { links } from '../routes';
import { KnownHoldings, spiceKnown } from '../table/Tracker';
import { exerciseOf } from './exerciseOf';
import { noteTry } from './progress';
import { askReferee } from './referee';
import { DIFFICULTIES, GOAL_NAMES, LABELS_NOTE } from './words';

interface Props {
  puzzle: Puzzle;
  /** Its place among those of its goal, from 1. */
  number: number;
  next: Puzzle | undefined;
}

/** What the solver would have noted in a whole game, and should not have to hunt for. */
function Foe({ view }: { view: View }): ReactElement {
  const { sides, tieWinner } = battleTerms(view);
  const { lead, leaders } = sides[0].lead === view.seat ? sides[1] : sides[0];
  const named = leaders.map((id) => `${nameOf('leader', id)} (${LEADERS[id].strength})`);
  return (
    <>
      <p>
        You face <b>{factionName(lead)}</b>
        {view.table.config.rules === 'advanced' && `, with ${spiceKnown(view, lead)} spice`}. A tie goes to{' '}
        {tieWinner === view.seat ? 'you' : 'them'}. Their leaders: {listOf(named) || 'none'}.
      </p>
      <div className="wrap">
        Their cards, and traitors you know of: {view.table.factions[lead]?.handSize === 0 && 'no cards'}
        <KnownHoldings view={view} faction={lead} />
      </div>
    </>
  );
}

function Race({ view, seat }: { view: View; seat: FactionId }): ReactElement {
  const { count, needed, contested } = standingOf(view, seat);
  const later = waitingIn(view.table, 'shipment').filter((other) => other !== seat);
  const disputed = contested.length > 0 ? `, and is fighting for ${contested.length}` : '';
  return (
    <p>
      Your side holds {count} of the {counted(needed, 'stronghold')} that it needs{disputed}.{' '}
      {later.length > 0 ? `Still to move after you: ${factionNames(later)}.` : 'You are the last to move.'}
    </p>
  );
}

const marksOf = ({ game }: Problem): string[] | undefined => {
  const { battle } = game.state.table;
  return battle ? [battle.territory] : undefined;
};

export function PuzzleScreen({ puzzle, number, next }: Props): ReactElement {
  const { id, goal, seat, themes, difficulty } = puzzle;
  const { problem, exercise, view, marks } = useMemo(() => {
    const posed = problemOf(puzzle);
    return {
      problem: posed,
      exercise: exerciseOf(
        posed,
        (line) => askReferee({ puzzle, line }),
        (solved) => noteTry(id, solved),
      ),
      view: viewOf(posed.game.state, seat),
      marks: marksOf(posed),
    };
  }, [puzzle, id, seat]);
  const onward = (primary: boolean): ReactElement => (
    <a className={`button ${primary ? 'primary' : ''}`} href={next ? links.puzzle(next.id) : links.puzzles}>
      {next ? 'Next puzzle' : 'All puzzles'}
    </a>
  );
  const place = (
    <>
      <span>
        Puzzle {number} · {DIFFICULTIES[difficulty - 1]}
      </span>
      <a href={links.puzzles}>
        <Glyph name="back" size={12} /> Puzzles
      </a>
    </>
  );
  return (
    <ExerciseScreen
      exercise={exercise}
      place={place}
      title={GOAL_NAMES[goal]}
      task={describeTask(problem)}
      marks={marks}
      onward={onward(true)}
      otherwise={onward(false)}
      footnote={`The Hint button shows the answer. ${LABELS_NOTE}`}
    >
      <p>
        You play <b>{factionName(seat)}</b>, under the {nameOf('word', view.table.config.rules)} rules. Select a faction
        in the list to read its powers.
        {view.table.config.rules === 'advanced' &&
          ' In battle, a dialed force counts only half unless you pay 1 spice for it.'}
      </p>
      {goal === 'safe-plan' ? <Foe view={view} /> : <Race view={view} seat={seat} />}
      {themes.length > 0 && (
        <details>
          <summary>Themes (they give a little away)</summary>
          <p>{listOf(themes).replace(/^./, (first) => first.toUpperCase())}.</p>
        </details>
      )}
    </ExerciseScreen>
  );
}
