import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

interface Link {
  ends: Socket[];
  /** All that the client has sent. */
  sent: string;
  silent: boolean;
}

/** A way to PostgreSQL whose connections can fall silent, as in a failover: they pass nothing on, and never close. */
export class SilentProxy {
  /** Whether new connections are silent too. */
  down = false;
  private readonly links: Link[] = [];
  private trap: { text: string; delivered: boolean; spring(): void } | null = null;

  private constructor(readonly url: string) {}

  static async before(database: string): Promise<SilentProxy> {
    const url = new URL(database);
    const port = Number(url.port);
    const server = createServer({ allowHalfOpen: true }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    url.port = String((server.address() as AddressInfo).port);
    const proxy = new SilentProxy(url.href);
    server.on('connection', (client) => proxy.link(client, connect(port, '127.0.0.1')));
    onTestFinished(() => {
      server.close();
      for (const end of proxy.links.flatMap(({ ends }) => ends)) end.destroy();
    });
    return proxy;
  }

  /** Silences the open connections: all of them, or those that have sent `text`. */
  silence(text = ''): void {
    for (const link of this.links) if (link.sent.includes(text)) link.silent = true;
  }

  /** Silences the open connections when one next sends `text`, which the database gets or not. */
  silenceAt(text: string, { delivered }: { delivered: boolean }): Promise<void> {
    return new Promise((spring) => (this.trap = { text, delivered, spring }));
  }

  private link(client: Socket, database: Socket): void {
    const link = { ends: [client, database], sent: '', silent: this.down };
    this.links.push(link);
    client.on('data', (data) => {
      link.sent += data;
      const { trap } = this;
      if (trap && data.includes(trap.text)) {
        if (trap.delivered) database.write(data);
        this.trap = null;
        this.silence();
        trap.spring();
      }
      if (!link.silent) database.write(data);
    });
    database.on('data', (data) => link.silent || client.write(data));
    for (const end of link.ends) {
      for (const event of ['end', 'error']) end.on(event, () => link.silent || link.ends.forEach((each) => each.end()));
    }
  }
}
