import { earlyRevival } from './early-revival.js';
import { gholas } from './gholas.js';
import { revivalGrants } from './grants.js';
import { revivalIncome } from './income.js';
import { tleilaxuKarama } from './karama.js';
import { tleilaxuLeaders } from './leaders.js';
import { ownRevival } from './own-revival.js';

export const tleilaxu = [
  tleilaxuLeaders,
  ownRevival,
  revivalIncome,
  revivalGrants,
  earlyRevival,
  gholas,
  tleilaxuKarama,
];
