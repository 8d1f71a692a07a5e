/** The parts of the peer's packages that the benchmark uses. They are installed on first use, so not when types are checked. */

declare module 'boardgame.io/client' {
  export function Client(options: object): {
    moves: { nudge(count: number): void };
    subscribe(listener: (state: { _stateID: number } | null) => void): void;
    start(): void;
    stop(): void;
  };
  export class LobbyClient {
    constructor(options: { server: string });
    createMatch(game: string, body: object): Promise<{ matchID: string }>;
    joinMatch(game: string, matchID: string, body: object): Promise<{ playerCredentials: string }>;
  }
}

declare module 'boardgame.io/multiplayer' {
  export function SocketIO(options: object): object;
}

declare module 'boardgame.io/server' {
  export function Server(options: object): {
    run(options: object): Promise<{ appServer: { address(): { port: number } } }>;
  };
}

declare module 'bgio-postgres' {
  export class PostgresStore {
    constructor(url: string | undefined, options: object);
  }
}
