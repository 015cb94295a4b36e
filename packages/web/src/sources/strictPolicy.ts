import { z } from 'zod';

// Zod would otherwise probe for `eval`, which the server's content security policy forbids and reports.
z.config({ jitless: true });
