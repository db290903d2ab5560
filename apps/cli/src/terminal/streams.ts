import { refuseFile } from '@spectral-lda/io/node';

/** Writes to a standard stream in order, and remembers the first failure. */
class Channel {
  failure?: NodeJS.ErrnoException;
  drained: Promise<void> = Promise.resolve();
  private stream?: NodeJS.WriteStream;
  private readonly name: 'stdout' | 'stderr';

  constructor(name: 'stdout' | 'stderr') {
    this.name = name;
  }

  write(chunk: string | Uint8Array): void {
    if (this.failure) return;
    // The callback gets the error too; without a listener it would be thrown.
    this.stream ??= process[this.name].on('error', () => {});
    const { stream } = this;
    this.drained = new Promise((resolve) => {
      stream.write(chunk, (error) => {
        this.failure ??= error ?? undefined;
        resolve();
      });
    });
  }
}

const [output, errors] = [new Channel('stdout'), new Channel('stderr')];

export const print = (text: string): void => output.write(text);
export const complain = (text: string): void => errors.write(text);

/** Waits until everything is written. A reader that left early, such as `head`, is no failure. */
export async function flush(): Promise<void> {
  await Promise.all([output.drained, errors.drained]);
  const { failure } = output;
  if (failure && failure.code !== 'EPIPE') refuseFile('write', 'standard output', failure);
}

/** Streams a file to standard output. Returns false if the reader left before its end. */
export async function printChunks(
  chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
): Promise<boolean> {
  for await (const chunk of chunks) {
    output.write(chunk);
    await flush();
    if (output.failure) return false;
  }
  return true;
}
