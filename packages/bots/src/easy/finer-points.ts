/** A beginner lets every other power and card go unused. Where it must answer, it takes `medium`'s advice. */
import { isLegal } from '@arrakis/engine';
import { PASS, type Wish } from '../bot.js';
import { MEDIUM_PLAYBOOKS } from '../medium/index.js';
import { MEDIUM_WEIGHTS } from '../medium/weights.js';
import { botFrom, type Playbook, type Policy } from '../playbook.js';
import { valuesOf } from '../weights.js';

const medium = botFrom(MEDIUM_PLAYBOOKS, valuesOf(MEDIUM_WEIGHTS));
const decline: Policy = ({ view, tools }) => (isLegal(view, PASS) ? PASS : (medium.decide(view, tools) as Wish));

const decisions = MEDIUM_PLAYBOOKS.flatMap(({ answers = {} }) => Object.keys(answers));

export const finerPoints: Playbook = { answers: Object.fromEntries(decisions.map((decision) => [decision, decline])) };
