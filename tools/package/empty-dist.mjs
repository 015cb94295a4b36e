// Run in a package before `tsc`, which never removes what it made from a source file that has since moved.
import { rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
