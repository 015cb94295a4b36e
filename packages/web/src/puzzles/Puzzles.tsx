import './puzzles.css';
import { GOALS, parsePuzzles, problemOf, type Goal, type Puzzle } from '@arrakis/bots/study';
import { useState, useSyncExternalStore, type ReactElement } from 'react';
import { Glyph } from '../art/Glyph';
import { links } from '../routes';
import { Page, Trouble } from '../screens/Page';
import { Store } from '../sources/table';
import { Alert, Select } from '../ui/bits';
import { textOf } from '../ui/textOf';
import { useAttempt } from '../ui/useAttempt';
import { isSolved, usePuzzleProgress, type Progress } from './progress';
import { PuzzleScreen } from './PuzzleScreen';
import shipped from './shipped.json';
import { DIFFICULTIES, GOAL_NAMES, GOAL_NOTES, LABELS_NOTE } from './words';

const easiestFirst = (puzzles: Puzzle[]): Puzzle[] => puzzles.sort((a, b) => a.difficulty - b.difficulty);

const SHIPPED = easiestFirst(parsePuzzles(shipped));
/** The shipped puzzles, or until the page is left those of a file. */
const shelf = new Store(SHIPPED);

export default function Puzzles({ id }: { id: string | undefined }): ReactElement {
  const puzzles = useSyncExternalStore(shelf.subscribe, () => shelf.state);
  const progress = usePuzzleProgress();
  if (!id) return <Contents puzzles={puzzles} progress={progress} />;
  const puzzle = puzzles.find((each) => each.id === id);
  if (!puzzle) {
    return (
      <Trouble title="Puzzles" message="There is no such puzzle. If it came from a file, open that again.">
        <a className="button primary" href={links.puzzles}>
          All puzzles
        </a>
      </Trouble>
    );
  }
  const alike = puzzles.filter(({ goal }) => goal === puzzle.goal);
  const at = alike.indexOf(puzzle);
  const next = [...alike.slice(at + 1), ...alike.slice(0, at)].find((each) => !isSolved(progress[each.id]));
  return <PuzzleScreen puzzle={puzzle} number={at + 1} next={next} />;
}

interface Props {
  puzzles: readonly Puzzle[];
  progress: Progress;
}

function Contents({ puzzles, progress }: Props): ReactElement {
  const [theme, setTheme] = useState<string | null>(null);
  const attempt = useAttempt();
  const themes = [...new Set(puzzles.flatMap((puzzle) => puzzle.themes))].sort(new Intl.Collator('en').compare);
  const solved = puzzles.filter(({ id }) => isSolved(progress[id]));
  const clean = solved.filter(({ id }) => progress[id] === 'clean');
  const shelve = (next: Puzzle[]): void => {
    setTheme(null);
    shelf.set(next);
  };
  const open = async (file: File): Promise<void> => {
    const opened = parsePuzzles(JSON.parse(await textOf(file, 'file of puzzles')));
    // One whose position does not load should be refused now, and not when it is played.
    if (opened[0]) problemOf(opened[0]);
    shelve(easiestFirst(opened));
  };

  return (
    <Page title="Puzzles">
      <section className="panel stack">
        <p>
          Positions from games between bots, each with an answer that is clearly best from what its seat knows. Any
          answer as good counts. {LABELS_NOTE}
        </p>
        <div className="wrap puzzle-bar">
          <strong className="grow" role="status">
            {solved.length} of {puzzles.length} solved{solved.length > 0 && `, ${clean.length} at the first try`}
          </strong>
          <Select
            bare
            label="Theme"
            value={theme}
            options={[[null, 'Every theme'], ...themes.map((each) => [each, each] as const)]}
            onChange={setTheme}
          />
        </div>
      </section>
      {GOALS.map((goal) => (
        <GoalShelf key={goal} goal={goal} theme={theme} puzzles={puzzles} progress={progress} />
      ))}
      <div className="wrap lessons-end">
        <label className="button puzzle-file">
          Open a file of puzzles
          <input
            className="unseen"
            type="file"
            onChange={({ target }) => {
              const file = target.files?.[0];
              if (file) void attempt.run(() => open(file));
              target.value = '';
            }}
          />
        </label>
        {puzzles === SHIPPED ? (
          <span className="muted">The command “arrakis puzzles” mines new ones.</span>
        ) : (
          <button className="button" onClick={() => shelve(SHIPPED)}>
            Back to the usual puzzles
          </button>
        )}
        <Alert>{attempt.error && `That file cannot be opened. ${attempt.error}`}</Alert>
      </div>
    </Page>
  );
}

const STANDINGS = { tried: 'tried', solved: 'solved', clean: 'solved at the first try' };

function GoalShelf({
  goal,
  theme,
  puzzles,
  progress,
}: Props & { goal: Goal; theme: string | null }): ReactElement | null {
  const alike = puzzles.filter((puzzle) => puzzle.goal === goal);
  const shown = alike.filter(({ themes }) => theme === null || themes.includes(theme));
  const next = shown.find(({ id }) => !isSolved(progress[id]));
  if (shown.length === 0) return null;
  const tile = (puzzle: Puzzle): ReactElement => {
    const standing = progress[puzzle.id];
    return (
      <li key={puzzle.id}>
        <a className="button puzzle-tile" href={links.puzzle(puzzle.id)} data-standing={standing}>
          {alike.indexOf(puzzle) + 1}
          {isSolved(standing) && <Glyph name={standing === 'clean' ? 'star' : 'check'} size={14} weight={2.4} />}
          {standing && <span className="unseen">, {STANDINGS[standing]}</span>}
        </a>
      </li>
    );
  };
  return (
    <section className="panel stack" aria-label={GOAL_NAMES[goal]}>
      <div className="row">
        <div className="grow">
          <h2>{GOAL_NAMES[goal]}</h2>
          <p className="muted">{GOAL_NOTES[goal]}</p>
        </div>
        {next && (
          <a className="button primary" href={links.puzzle(next.id)}>
            Play
          </a>
        )}
      </div>
      {DIFFICULTIES.map((name, at) => {
        const level = shown.filter(({ difficulty }) => difficulty === at + 1);
        return (
          level.length > 0 && (
            <div key={name} className="stack tight">
              <h3 className="eyebrow">{name}</h3>
              <ul className="wrap">{level.map(tile)}</ul>
            </div>
          )
        );
      })}
    </section>
  );
}
