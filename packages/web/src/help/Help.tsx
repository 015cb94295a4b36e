import type { GameConfig } from '@arrakis/engine';
import { useDeferredValue, useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { Glyph } from '../art/Glyph';
import { Guide } from './Guide';
import { CHAPTERS, RULES, type Chapter, type Rule } from './rulebook';
import { RuleText } from './RuleText';
import { houseRulesOf, searchRules } from './search';

/** The first-game guide and the rules. It is loaded on demand: the rules are a large download. */
export default function Help({ rule, config }: { rule?: string; config: GameConfig | null }): ReactElement {
  const [query, setQuery] = useState(rule ?? '');
  const [chapter, setChapter] = useState<Chapter | null>(null);
  const [trail, setTrail] = useState<{ query: string; chapter: Chapter | null }[]>([]);
  const sought = useDeferredValue(query.trim());
  const hits = useMemo(() => (sought ? searchRules(sought, config) : null), [sought, config]);
  const houseRules = houseRulesOf(config);
  const top = useRef<HTMLDivElement>(null);
  // Each page opens at its heading, however far down the last one was read.
  useLayoutEffect(() => {
    top.current?.parentElement?.scrollTo(0, 0);
  }, [chapter, sought]);

  const go = (nextQuery: string, nextChapter: Chapter | null): void => {
    setTrail([...trail, { query, chapter }]);
    setQuery(nextQuery);
    setChapter(nextChapter);
  };
  const back = (): void => {
    setQuery(trail.at(-1)?.query ?? '');
    setChapter(trail.at(-1)?.chapter ?? null);
    setTrail(trail.slice(0, -1));
  };
  const onRule = (id: string): void => go(id, null);

  return (
    <div ref={top} className="help stack">
      <div className="row">
        <button className="button" onClick={back} disabled={!query && !chapter}>
          <Glyph name="back" /> Back
        </button>
        <input
          className="grow"
          type="search"
          aria-label="Search the rules"
          placeholder="Search the rules"
          maxLength={100}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
      </div>
      {hits ? (
        <Hits hits={hits} onRule={onRule} onChapter={(next) => go('', next)} />
      ) : chapter ? (
        <RuleText source={chapter.markdown} onRule={onRule} />
      ) : (
        <>
          {houseRules.length > 0 && (
            <>
              <h3>House rules at this table</h3>
              {houseRules.map(({ id, markdown }) => (
                <RuleText key={id} source={markdown} onRule={onRule} />
              ))}
            </>
          )}
          <Guide onRule={onRule} />
          <h3>All {RULES.size} rules, by chapter</h3>
          <ul className="chapters">
            {CHAPTERS.map((each) => (
              <li key={each.file}>
                <button className="button quiet" onClick={() => go('', each)}>
                  {each.title}
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}

interface HitsProps {
  hits: Rule[];
  onRule(id: string): void;
  onChapter(chapter: Chapter): void;
}

function Hits({ hits, onRule, onChapter }: HitsProps): ReactElement {
  return (
    <>
      <p role="status" className="muted">
        {hits.length === 0
          ? 'No rule matches. Try another word, such as “storm” or “Karama”.'
          : hits.length > 1 && 'Best matches first.'}
      </p>
      {hits.map((hit) => (
        <article key={hit.id} className="hit">
          <button className="link" onClick={() => onChapter(hit.chapter)}>
            {hit.chapter.title}
            {hit.section !== hit.chapter.title && ` › ${hit.section}`}
          </button>
          <RuleText source={hit.markdown} onRule={onRule} />
        </article>
      ))}
    </>
  );
}
