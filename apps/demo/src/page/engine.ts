import type { Progress } from '@spectral-lda/core';
import type { Jobs, Reply } from '../worker/main.ts';

/** A job was ended, by the user or by a newer job. */
export class Stopped extends Error {}

/** A worker that does one job at a time; a new job ends the one in hand. */
export class Engine {
  #worker?: Worker;
  #reject?: (reason: Error) => void;

  /** Loads the worker ahead of its first job. */
  start(): Worker {
    this.#worker ??= new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });
    return this.#worker;
  }

  run<Job extends keyof Jobs>(
    job: Job,
    request: Parameters<Jobs[Job]>[0],
    onProgress?: (progress: Progress) => void,
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    this.stop();
    const worker = this.start();
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      worker.onerror = () => this.#end(new Error('The worker failed. Reload the page.'));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ('progress' in data) return onProgress?.(data.progress);
        this.#reject = undefined;
        if ('problem' in data) reject(new Error(data.problem));
        else resolve(data.result as never);
      };
      worker.postMessage({ job, request });
    });
  }

  /** Ends the worker itself, which works even in the middle of a parser or a kernel. */
  stop(): void {
    if (this.#reject) this.#end(new Stopped());
  }

  #end(reason: Error): void {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#reject?.(reason);
    this.#worker = undefined;
    this.#reject = undefined;
  }
}
