/** What only a host of games needs. A bot or a page has no use for it: see docs/engine.md. */
export type { Chance } from './api/chance.js';
export { actionsOf, coverageIds, DECISION_IDS, TABLE_ACTIONS } from './api/playing.js';
export { loadStepwise, loadUnrehearsed } from './api/save.js';
export { violations } from './api/violations.js';
export { strongholdCount } from './core/victory.js';
export { keepLineups } from './ruleset.js';
export { cloneState } from './state/clone.js';
export { copyJson, isSameJson } from './state/json.js';
export { must } from './data/ids.js';
