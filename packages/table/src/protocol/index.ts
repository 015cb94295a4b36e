// Everything here also runs in the browser: the wire format, a reconnecting client, and pure room logic.
export * from './client.js';
export * from './commands.js';
export * from './frames.js';
export * from './http.js';
export * from './orders.js';
export * from './room.js';
export * from './undo.js';
