import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

/** Nothing here counts what happens in a private decision: on a quiet server a counter would betray a hidden pass. */
export class Metrics {
  readonly registry = new Registry();
  private readonly registers = [this.registry];

  readonly rooms = this.gauge('arrakis_rooms_loaded', 'Rooms held in memory');
  readonly roomsSetAside = this.gauge('arrakis_rooms_set_aside', 'Stored rooms that could not be loaded');
  readonly sockets = this.gauge('arrakis_sockets', 'Open sockets');
  readonly actions = this.counter('arrakis_actions_total', 'Actions taken in open decisions');
  readonly conflicts = this.counter('arrakis_conflicts_total', 'Writes in open decisions that another process won');
  readonly faults = this.counter('arrakis_faults_total', 'Faults of the server, the engine or a bot');
  readonly tooFast = this.counter('arrakis_too_fast_total', 'Requests refused by a rate limit');
  readonly slowSockets = this.counter('arrakis_slow_sockets_total', 'Sockets dropped for not reading');
  readonly botSeconds = this.counter('arrakis_bot_seconds_total', 'Time spent waiting for bots in open decisions');
  readonly commitSeconds = new Histogram({
    name: 'arrakis_commit_seconds',
    help: 'Time to store a change made in an open decision',
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1],
    registers: this.registers,
  });

  /** Adds memory, CPU and event-loop figures. Their observers last as long as the process. */
  watchProcess(): void {
    collectDefaultMetrics({ register: this.registry });
  }

  private gauge(name: string, help: string): Gauge {
    return new Gauge({ name, help, registers: this.registers });
  }

  private counter(name: string, help: string): Counter {
    return new Counter({ name, help, registers: this.registers });
  }
}
