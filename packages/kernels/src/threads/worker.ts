// The whole script of a helper thread, in Node and in browsers.
import { CLOSED, instantiate, openBoard, SPINS, UNCLAIMED, work } from './board.ts';

export interface Invitation {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly thread: number;
}

function serve({ module, memory, thread }: Invitation): void {
  const kernels = instantiate(module, memory);
  const board = openBoard(memory);
  for (let idle = 0; !Atomics.load(board.flags, CLOSED); idle++) {
    if (Atomics.load(board.flags, UNCLAIMED) > 0) {
      work(board, kernels, thread);
      idle = 0;
    } else if (idle > SPINS) {
      Atomics.wait(board.flags, UNCLAIMED, 0);
    }
  }
}

const node = globalThis.process?.getBuiltinModule('node:worker_threads');
if (node) {
  serve(node.workerData);
} else {
  self.onmessage = ({ data }: MessageEvent<Invitation>) => {
    serve(data);
    self.close();
  };
}
