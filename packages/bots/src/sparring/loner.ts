/** Never offers or accepts an alliance, at a Nexus or through an Ambassador or a Terror token. */
import type { DecisionId } from '@arrakis/engine';
import { PASS } from '../bot.js';
import { onlyIf, type Style } from './style.js';

const COURTSHIPS: readonly DecisionId[] = ['ambassador-effects/use', 'terror/react'];
const { answers } = onlyIf(COURTSHIPS, (_, { type }) => type !== 'offer-alliance');

export const loner: Style = {
  // Alone it must win before the alliances do, and stop them by itself.
  leanings: { winning: 70, blocking: 60 },
  playbook: {
    answers: {
      ...answers,
      'nexus/go': () => PASS,
      'nexus/answer': () => PASS,
      'ambassador-effects/answer': () => PASS,
      'terror/answer': () => PASS,
      'great-maker/vote': () => PASS,
    },
  },
};
