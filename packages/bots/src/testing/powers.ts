import { Game, scenario, type Action, type FactionId, type ScenarioDescription } from '@arrakis/engine';
import { playOn } from '@arrakis/table';
import { expect, test } from 'vitest';
import type { Bot } from '../bot.js';
import { createBot } from '../create.js';
import { mustApply, positionAt } from './play.js';

/** A position in which a power pays, and a change to it after which it does not. The first faction has the power. */
export interface Chance {
  title: string;
  position: ScenarioDescription;
  plays: Action;
  /** Left out for a power that costs nothing and is always worth using. */
  unless?: Partial<ScenarioDescription>;
  /** The faction with the power, if it is not the first in storm order. */
  seat?: FactionId;
  /** The level of the other seats. Default: `passive`. */
  others?: string;
  /** The seat's decision until which everyone passes. Default: the start of the phase. */
  from?: string;
  /** The seat's answer there, for a power that arises only after it. */
  opening?: Action;
}

/** Plays the position's phase out, in Advanced, and lists what the seat did. Fails if it ever falls back. */
export function actionsIn(
  level: string,
  position: ScenarioDescription,
  seat: FactionId,
  { others = 'passive', from, opening }: Pick<Chance, 'others' | 'from' | 'opening'> = {},
): Action[] {
  const [bot, other] = [createBot(level), createBot(others)];
  const actions: Action[] = [];
  const watched: Bot = {
    decide(view, tools) {
      const action = bot.decide(view, { ...tools, fellBack: (decision) => expect.fail(`Fell back at ${decision}`) });
      actions.push(action);
      return action;
    },
  };
  const advanced: ScenarioDescription = { rules: 'advanced', ...position };
  const game = from ? positionAt(advanced, seat, from) : new Game(scenario(advanced), { events: false });
  if (opening) mustApply(game, seat, opening);
  const until = ({ state: { table } }: Game): boolean => table.phase !== position.phase;
  playOn(game, (each) => (each === seat ? watched : other), { seed: 'powers', until, offers: false });
  return actions;
}

export function testChances(chances: readonly Chance[], levels = ['medium', 'hard']): void {
  for (const { title, position, plays, unless, seat = position.factions[0]!, ...setting } of chances) {
    test.each(levels)(`%s ${title}`, (level) => {
      const actions = actionsIn(level, position, seat, setting);
      expect(actions, JSON.stringify(actions)).toContainEqual(expect.objectContaining(plays));
      if (unless)
        expect(actionsIn(level, { ...position, ...unless }, seat, setting)).not.toContainEqual(
          expect.objectContaining(plays),
        );
    });
  }
}
