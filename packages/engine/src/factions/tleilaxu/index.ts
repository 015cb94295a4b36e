import { earlyRevival } from './early-revival.js';
import { gholas } from './gholas.js';
import { revivalGrants } from './grants.js';
import { revivalIncome } from './income.js';
import { tleilaxuKarama } from './karama.js';
import { tleilaxu } from './leaders.js';
import { tleilaxuRevival } from './own-revival.js';

export const tleilaxuModules = [
  tleilaxu,
  tleilaxuRevival,
  revivalIncome,
  revivalGrants,
  earlyRevival,
  gholas,
  tleilaxuKarama,
];
