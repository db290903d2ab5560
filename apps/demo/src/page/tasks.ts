import { Stopped } from './engine.ts';
import type { Status } from './status.ts';

export interface Tasks {
  /** Shows `label` while the task runs, and its error if it fails. */
  attempt(label: string, task: (isLatest: () => boolean) => Promise<void>): Promise<void>;
  abandon(): void;
  isBusy(): boolean;
}

/** The user's requests, of which only the latest may speak in the status line. */
export function createTasks(status: Status): Tasks {
  let latest: symbol | undefined;
  return {
    async attempt(label, task) {
      const own = Symbol(label);
      const isLatest = (): boolean => latest === own;
      latest = own;
      status.begin(label);
      try {
        await task(isLatest);
      } catch (error) {
        if (isLatest() && !(error instanceof Stopped)) status.fail(error);
      }
      if (isLatest()) latest = undefined;
    },
    abandon() {
      latest = undefined;
    },
    isBusy: () => latest !== undefined,
  };
}
