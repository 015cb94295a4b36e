// Reviews a game off the page's thread: it takes thousands of playouts.
import '../sources/strictPolicy';
import { review } from '@arrakis/bots';
import { messageOf } from '../sources/table';
import type { ReviewNews, ReviewTask } from './reviews';

const post = (news: ReviewNews): void => postMessage(news);

addEventListener('message', ({ data: { replay, seat } }: MessageEvent<ReviewTask>) => {
  try {
    const found = review(replay, {
      seats: [seat],
      // The chart is sent once, so that the page draws it once.
      onProgress: ({ timeline, ...rest }) => post({ found: rest.judged === 0 ? { timeline, ...rest } : rest }),
    });
    post({ found: { luck: found.luck }, done: true });
  } catch (error) {
    post({ trouble: messageOf(error) });
  }
});
