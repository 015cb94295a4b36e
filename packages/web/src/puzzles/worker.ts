// Judges answers off the page's thread: each takes dozens of playouts, or thousands of deals.
import '../sources/strictPolicy';
import { checkAnswer, problemOf } from '@arrakis/bots/study';
import type { Question } from './referee';

addEventListener('message', ({ data: { puzzle, line }, ports: [reply] }: MessageEvent<Question>) =>
  reply?.postMessage(checkAnswer(problemOf(puzzle), line)),
);
