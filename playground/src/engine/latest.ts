/** `wanted` turns false once a newer job is waiting. A job handles its own errors. */
type Job = (wanted: () => boolean) => Promise<void>;

/** How long an unwanted job may run on. Most end sooner than a new worker would start. */
const PATIENCE_MS = 200;

/** Runs one job at a time, and of those that wait only the newest. */
export class Latest {
  private next?: Job;
  private running = false;
  private timer?: number;

  /** `interrupt` must make the running job end. Without it, every job that began finishes. */
  constructor(private readonly interrupt?: () => void) {}

  run(job: Job): void {
    this.next = job;
    if (!this.running) void this.drain();
    else if (this.interrupt) this.timer ??= window.setTimeout(this.interrupt, PATIENCE_MS);
  }

  private async drain(): Promise<void> {
    this.running = true;
    for (let job = this.take(); job; job = this.take()) {
      await job(() => !this.next).catch(reportError);
    }
    this.running = false;
  }

  private take(): Job | undefined {
    const job = this.next;
    clearTimeout(this.timer);
    this.next = this.timer = undefined;
    return job;
  }
}
