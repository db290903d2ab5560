export interface Progress {
  /** What is being done, such as `reading`, `whitening` or `refining`. */
  readonly stage: string;
  readonly done: number;
  /** Absent when the end is not known; a stage that converges early stops short of it. */
  readonly total?: number;
}

export interface Control {
  /** Aborting stops the work at its next step, which throws the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/**
 * Long work, written once as a generator that pauses between steps. `runSteps` runs it at once;
 * `runStepsAsync` lets timers, signals and other work in between.
 */
export type Steps<Result> = Generator<Progress, Result, void>;

function advance<Result>(steps: Steps<Result>, control: Control): IteratorResult<Progress, Result> {
  try {
    control.signal?.throwIfAborted();
    const step = steps.next();
    if (!step.done) control.onProgress?.(step.value);
    return step;
  } catch (error) {
    // Thrown inside the generator, so that its `finally` blocks release what it holds.
    steps.throw(error);
    throw error;
  }
}

export function runSteps<Result>(steps: Steps<Result>, control: Control = {}): Result {
  for (;;) {
    const step = advance(steps, control);
    if (step.done) return step.value;
  }
}

const MILLISECONDS_BETWEEN_BREAKS = 30;

/** Resolves after the event loop has had a turn. Browsers delay timers, but not messages. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === 'function') return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

export async function runStepsAsync<Result>(
  steps: Steps<Result>,
  control: Control = {},
): Promise<Result> {
  let lastBreak = Date.now();
  for (;;) {
    const step = advance(steps, control);
    if (step.done) return step.value;
    if (Date.now() - lastBreak < MILLISECONDS_BETWEEN_BREAKS) continue;
    await nextTurn();
    lastBreak = Date.now();
  }
}
