import type { OwnBot } from '@arrakis/sim';

export default {
  decide: (_view, { suggest }) => suggest('medium'),
  offer: (_view, { suggest }) => suggest('medium'),
} satisfies OwnBot;
