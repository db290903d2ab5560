import { WASM_BASE64 } from '../generated/embedded.ts';

/** A place in an arena's memory. From 2 GiB on, kernels give it as a negative number. */
export type Address = number;

/** The lists that the kernels fill. Each is a global that holds the address of a `List`. */
export type ListName = 'tokens' | 'starts' | 'spans' | 'newWords';

/** The exports of assembly/index.ts, where each is described. A truth comes back as 0 or 1. */
export interface Kernels extends Record<ListName, WebAssembly.Global> {
  readonly memory: WebAssembly.Memory;
  allocate(bytes: number): Address;
  allocateZeros(bytes: number): Address;
  freeAll(): void;
  openScanner(): void;
  clearRows(keepSpans: boolean): void;
  clearNewWords(): void;
  addText(utf8: Address, bytes: number, length: number): number;
  addPieceWord(word: Address, length: number, start: number, end: number): number;
  addToken(word: Address, length: number): number;
  endDocument(isText: boolean): number;
  fingerprint(prints: Address, gapsMatter: boolean): void;
  lowestPrints(lowest: Address, most: number, prints: Address, bar: number): number;
  markCopies(...addressesAndSizes: number[]): void;
  tallyWords(...addressesAndSizes: number[]): number;
  countRows(...addressesAndSizes: number[]): number;
  chooseTrainingRows(...addressesAndSizes: number[]): number;
}

/** What scanning asks of TypeScript, as assembly/host.ts describes it. */
export interface ScanHost {
  skipMarkup(start: number): number;
  skipAttachment(start: number): number;
  tokenize(start: number, end: number): void;
}

let compiled: WebAssembly.Module | undefined;

/** The kernels, with a memory of their own. */
export function instantiate(host: ScanHost & { outOfMemory(pages: number): never }): Kernels {
  compiled ??= new WebAssembly.Module(Uint8Array.from(atob(WASM_BASE64), (c) => c.charCodeAt(0)));
  return new WebAssembly.Instance(compiled, { host: { ...host } }).exports as unknown as Kernels;
}
