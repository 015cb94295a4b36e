// What passes between a table and its people: the wire format, and a client that reconnects.
export * from './accounts.js';
export * from './alerts.js';
export * from './bot-accounts.js';
export * from './client.js';
export * from './commands.js';
export * from './conditional-orders.js';
export * from './desk.js';
export * from './faction-draw.js';
export * from './frames.js';
export * from './http.js';
export * from './listings.js';
export * from './orders.js';
export * from './pace.js';
export * from './records.js';
export * from './reports.js';
export * from './room.js';
export * from './span.js';
