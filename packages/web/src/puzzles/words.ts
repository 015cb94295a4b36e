import type { Goal } from '@arrakis/bots/study';

export const GOAL_NAMES: Record<Goal, string> = {
  win: 'Win this turn',
  stop: 'Stop the leader',
  'safe-plan': 'Find the safe plan',
};

export const GOAL_NOTES: Record<Goal, string> = {
  win: 'One shipment and move can end the game. Find them.',
  stop: 'An enemy is about to win, and it is your go.',
  'safe-plan': 'Count what they can bring, and beat all of it with as little as you can.',
};

export const DIFFICULTIES = ['Easy', 'Medium', 'Hard'];

export const LABELS_NOTE = 'Themes and difficulty are model-labelled.';
