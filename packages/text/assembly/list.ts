import { allocate, allocateZeros } from './memory';

/** A list that grows. TypeScript reads its first two fields. */
@unmanaged
export class List<T> {
  address: usize;
  size: u32;
  private capacity: u32;

  static create<T>(): List<T> {
    return changetype<List<T>>(allocateZeros(offsetof<List<T>>()));
  }

  @inline
  at(i: u32): T {
    return load<T>(this.address + i * sizeof<T>());
  }

  @inline
  push(value: T): void {
    const size = this.size;
    if (size === this.capacity) this.grow();
    store<T>(this.address + size * sizeof<T>(), value);
    this.size = size + 1;
  }

  private grow(): void {
    this.capacity = 2 * this.capacity + 256;
    const larger = allocate(<usize>min<u64>(<u64>this.capacity * sizeof<T>(), u32.MAX_VALUE));
    memory.copy(larger, this.address, this.size * sizeof<T>());
    this.address = larger;
  }
}
