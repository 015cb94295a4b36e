import { expect, test } from 'vitest';
import { generateIds, IDS_FILE } from './generate.js';

// After changing a decision, an action, an event or a slice, run `npx vitest run tools/ids -u`.
test('the typed ids are those of the rule modules', async () => {
  await expect(await generateIds()).toMatchFileSnapshot(IDS_FILE);
});
