// Upgrading a save plays its whole game again, so it is done off the page's thread.
import '../strictPolicy';
import { upgradeSaves } from './saves';

void upgradeSaves().finally(close);
