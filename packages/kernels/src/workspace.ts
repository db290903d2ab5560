import { checkInteger, SpectralLdaError, type Steps } from '@spectral-lda/core';
import { reportGarbage } from './garbage.ts';
import { BOARD_END } from './threads/board.ts';
import { availableThreads, canSpawn } from './threads/spawn.ts';
import { type KernelName, Team } from './threads/team.ts';

const PAGE = 65_536;
const ALIGNMENT = 64;
/** WebAssembly's 4 GiB, less room for kernels to read one vector past an array. */
export const WORKSPACE_BYTES = 2 ** 32 - PAGE;
/** A workspace up to this size is kept for the next caller, which makes small calls cheap. */
const KEPT_BYTES = 64 * 2 ** 20;
/** Past this, threads wait on memory, and each still costs scratch space. */
const DEFAULT_THREAD_LIMIT = 8;

export type WorkspaceArray =
  Float32Array | Float64Array | Uint32Array | Int32Array | Uint16Array | Uint8Array;

export interface ArrayType<Data> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): Data;
}

export interface WorkspaceOptions {
  /** Default: the machine's cores, at most 8. The number never changes a result. */
  readonly threads?: number;
  /** Work in this workspace, with its threads, instead of opening one. */
  readonly workspace?: Workspace;
}

export function defaultThreads(): number {
  return Math.min(availableThreads(), DEFAULT_THREAD_LIMIT);
}

let spare: Workspace | undefined;
let abandoned: FinalizationRegistry<Team> | undefined;

/**
 * Memory that kernels can reach, and the threads that run them. Arrays are allocated as on a
 * stack: `scope` frees what was allocated inside it. Copy results out before then.
 */
export class Workspace {
  readonly #memory = new WebAssembly.Memory({ initial: 1, maximum: 65_536, shared: true });
  readonly #team = new Team(this.#memory);
  /** Growing gives the memory a new buffer object, and arrays on the earlier ones stay valid. */
  readonly #buffers = new WeakSet<ArrayBufferLike>();
  #top = BOARD_END;
  #used = BOARD_END;
  #threads = 1;

  private constructor() {
    abandoned ??= new FinalizationRegistry((team) => team.close());
    abandoned.register(this, this.#team, this);
  }

  /** Pair with `close`, or use `withWorkspace`; otherwise its threads end when it is collected. */
  static open(threads: number = defaultThreads()): Workspace {
    checkInteger('threads', threads, 1, 256);
    const workspace = spare ?? new Workspace();
    spare = undefined;
    workspace.#threads = canSpawn() ? threads : 1;
    return workspace;
  }

  close(): void {
    this.#top = BOARD_END;
    if (this.#team.hasHelpers || this.#used > KEPT_BYTES) {
      this.#team.close();
      abandoned?.unregister(this);
      reportGarbage(this.#used);
    } else {
      this.#team.rest();
      spare = this;
    }
  }

  get threads(): number {
    return this.#threads;
  }

  /** An array that holds whatever was there before. */
  reserve<Data extends WorkspaceArray>(type: ArrayType<Data>, length: number): Data {
    const start = this.#top;
    const end = start + Math.ceil((length * type.BYTES_PER_ELEMENT) / ALIGNMENT) * ALIGNMENT;
    this.#growTo(end);
    const { buffer } = this.#memory;
    this.#buffers.add(buffer);
    this.#top = end;
    this.#used = Math.max(this.#used, end);
    return new type(buffer, start, length);
  }

  /** A zeroed array. */
  allocate<Data extends WorkspaceArray>(type: ArrayType<Data>, length: number): Data {
    const used = this.#used;
    const array = this.reserve(type, length);
    // Memory that was never used is zero already, and untouched pages cost nothing.
    this.clear(
      new Uint8Array(array.buffer, array.byteOffset, Math.min(this.#top, used) - array.byteOffset),
    );
    return array;
  }

  #growTo(end: number): void {
    const size = this.#memory.buffer.byteLength;
    if (end + ALIGNMENT <= size) return;
    try {
      if (!(end <= WORKSPACE_BYTES)) throw new RangeError('Past the 32-bit address space');
      const wanted = Math.min(2 ** 32, Math.max(end + ALIGNMENT, 1.5 * size));
      this.#memory.grow(Math.ceil((wanted - size) / PAGE));
    } catch (cause) {
      throw new SpectralLdaError(
        'OUT_OF_MEMORY',
        `This needs ${(end / 2 ** 30).toFixed(1)} GiB of WebAssembly memory, which cannot be had ` +
          '(the limit is 4 GiB). Make the problem smaller: fewer topics, terms or dimensions.',
        { cause },
      );
    }
  }

  /** Sets an array of this workspace to zero. */
  clear(array: WorkspaceArray): void {
    const { byteLength } = array;
    this.run('clear', Math.ceil(byteLength / 4096), byteLength, array, byteLength);
  }

  /** A copy of `values` in this workspace. */
  copy<Data extends WorkspaceArray>(type: ArrayType<Data>, values: ArrayLike<number>): Data {
    const array = this.reserve(type, values.length);
    array.set(values);
    return array;
  }

  /** `values` itself if it is of this type and in this workspace already, else a copy. */
  adopt<Data extends WorkspaceArray>(type: ArrayType<Data>, values: WorkspaceArray): Data {
    const usable = values.constructor === type && this.#buffers.has(values.buffer);
    return usable ? (values as Data) : this.copy(type, values);
  }

  /** Runs `body`, then frees what it allocated. */
  scope<Result>(body: () => Result): Result {
    const top = this.#top;
    try {
      return body();
    } finally {
      this.#top = top;
    }
  }

  /** `scope` for work in steps. */
  *scopeSteps<Result>(steps: Steps<Result>): Steps<Result> {
    const top = this.#top;
    try {
      return yield* steps;
    } finally {
      this.#top = top;
    }
  }

  /** Says that about `cost` operations are coming, so that threads can start ahead of them. */
  expect(cost: number): void {
    this.#team.expect(cost, this.#threads);
  }

  /**
   * Runs a kernel over `items` independent items, on all threads, and returns when it is done.
   * `cost` is a rough count of operations for the whole job. Arrays are passed as addresses.
   */
  run(
    kernel: KernelName,
    items: number,
    cost: number,
    ...args: (number | boolean | WorkspaceArray)[]
  ): void {
    const numbers = args.map((arg) => {
      if (typeof arg !== 'object') return Number(arg);
      if (this.#buffers.has(arg.buffer)) return arg.byteOffset;
      throw new SpectralLdaError(
        'FOREIGN_ARRAY',
        `The kernel "${kernel}" was given an array from outside its workspace. Copy it in first.`,
      );
    });
    this.#team.run(kernel, items, cost, this.#threads, numbers);
  }
}

/** Runs `body` in the given workspace or a fresh one, and frees what it allocated. */
export function withWorkspace<Result>(
  options: WorkspaceOptions,
  body: (workspace: Workspace) => Result,
): Result {
  const workspace = options.workspace ?? Workspace.open(options.threads);
  try {
    return workspace.scope(() => body(workspace));
  } finally {
    if (!options.workspace) workspace.close();
  }
}

/** `withWorkspace` for work in steps. */
export function* withWorkspaceSteps<Result>(
  options: WorkspaceOptions,
  body: (workspace: Workspace) => Steps<Result>,
): Steps<Result> {
  const workspace = options.workspace ?? Workspace.open(options.threads);
  try {
    return yield* workspace.scopeSteps(body(workspace));
  } finally {
    if (!options.workspace) workspace.close();
  }
}
