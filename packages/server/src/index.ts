// For this repository's own tools. What users are promised is the command, the routes and the socket.
export { startServer } from './server.js';
