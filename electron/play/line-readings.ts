/** The player's lines that a model is reading, for which play waits. */
export class LineReadings {
  private readonly timers = new Set<NodeJS.Timeout>();

  constructor(private readonly ended: () => void) {}

  get underWay(): boolean {
    return this.timers.size > 0;
  }

  /** Lasts until the returned function is called, for `mostMs` at most. */
  begin(mostMs: number): () => void {
    const end = (): void => {
      clearTimeout(timer);
      if (this.timers.delete(timer)) this.ended();
    };
    const timer = setTimeout(end, mostMs).unref();
    this.timers.add(timer);
    return end;
  }
}
