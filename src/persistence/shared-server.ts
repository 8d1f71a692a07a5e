/** What the rest of this folder needs to know about a PostgreSQL server, which other instances may be using too. */
import type pg from 'pg';

export interface SharedServer {
  /** For connections outside the pool. */
  config: pg.ClientConfig;
  /** The NOTIFY channel of the instances that use the same schema. */
  channel: string;
  canListen: boolean;
  usesPreparedStatements: boolean;
  /** Call it when the server turns out not to keep prepared statements. It lasts until the process exits. */
  disablePreparedStatements(): void;
}
