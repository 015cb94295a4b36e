/** Each limit is also a flag of `arrakis-server` and an environment variable, named after its key. */
export const LIMITS = {
  messageBytes: { value: 65_536, about: 'bytes in a request body or socket message' },
  nameLength: { value: 32, about: 'characters in a name' },
  chatLength: { value: 500, about: 'characters in a chat message' },
  chatPerRoom: { value: 5_000, about: 'chat messages in a room' },
  membersPerRoom: { value: 50, about: 'people in a room, spectators included' },
  requestRate: { value: 300, about: 'API requests and socket messages from one client in 10 seconds' },
  talkRate: { value: 30, about: 'chat messages and hints for one client in 10 seconds' },
  roomsPerClient: { value: 30, about: 'unfinished rooms that one client made and that were used in the last day' },
  socketsPerClient: { value: 100, about: 'open sockets of one client' },
  unreadBytes: { value: 4_194_304, about: 'bytes a socket may leave unread before it is dropped' },
  alertDelaySeconds: {
    value: 20,
    about: 'seconds that an alert waits for its player to look, and for others to join it',
  },
  alertGapSeconds: { value: 60, about: 'seconds between two alerts to one place; ten times as long for mail' },
  alertRate: { value: 20, about: 'places for alerts that one client or person may add or test in an hour' },
  botTimeout: { value: 10, about: 'seconds that a program from --bot may take over an answer' },
  botWindowMs: { value: 400, about: 'milliseconds that a bot from --bot has for private questions among people' },
  signUpsPerHour: { value: 10, about: 'accounts that one client may make in an hour' },
  signInsPerHour: {
    value: 60,
    about: 'tries at signing in by one client in an hour; a name may have twice as many',
  },
  linksPerHour: { value: 5, about: 'mailed account links for one client, and to one address, in an hour' },
  lobbyMinutes: { value: 1_440, about: 'minutes without a change after which an unstarted room is removed' },
  hostClaimSeconds: { value: 180, about: 'seconds a table has to object before a player may replace its host' },
} as const;

export type Limits = Record<keyof typeof LIMITS, number>;

export const DEFAULT_LIMITS = Object.fromEntries(
  Object.entries(LIMITS).map(([name, { value }]) => [name, value]),
) as Limits;
