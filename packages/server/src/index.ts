export type { Limits } from './limits.js';
export { startServer, type Server, type ServerOptions } from './server.js';
