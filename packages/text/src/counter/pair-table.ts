export const ABSENT = -1;

/** A hash table from pairs of 32-bit integers to integers ≥ 0, several times faster than a Map. */
export class PairTable {
  size = 0;
  /** Three numbers a slot: the pair, then its value plus one, so that 0 marks a free slot. */
  private slots = new Int32Array(3 << 9);
  private shift = 32 - 9;

  private find(a: number, b: number): number {
    const { slots } = this;
    let at = 3 * (Math.imul(a ^ Math.imul(b, 0x85ebca6b), 0x9e3779b1) >>> this.shift);
    while (slots[at + 2] !== 0 && (slots[at] !== a || slots[at + 1] !== b)) {
      at += 3;
      if (at === slots.length) at = 0;
    }
    return at;
  }

  get(a: number, b: number): number {
    return this.slots[this.find(a, b) + 2] - 1;
  }

  set(a: number, b: number, value: number): void {
    const { slots } = this;
    const at = this.find(a, b);
    if (slots[at + 2] === 0) this.size++;
    slots[at] = a;
    slots[at + 1] = b;
    slots[at + 2] = value + 1;
    if (6 * this.size > slots.length) this.grow();
  }

  /** Counts one more occurrence of the pair. */
  increment(a: number, b: number): void {
    this.set(a, b, this.slots[this.find(a, b) + 2] || 1);
  }

  forEach(visit: (a: number, b: number, value: number) => void): void {
    const { slots } = this;
    for (let at = 0; at < slots.length; at += 3) {
      if (slots[at + 2] !== 0) visit(slots[at], slots[at + 1], slots[at + 2] - 1);
    }
  }

  private grow(): void {
    const old = this.slots;
    // Small tables take larger strides, since moving entries costs more than their memory.
    const doublings = this.size < 2 ** 16 ? 2 : 1;
    const slots = new Int32Array(old.length << doublings);
    this.slots = slots;
    this.shift -= doublings;
    for (let from = 0; from < old.length; from += 3) {
      if (old[from + 2] === 0) continue;
      const to = this.find(old[from], old[from + 1]);
      slots[to] = old[from];
      slots[to + 1] = old[from + 1];
      slots[to + 2] = old[from + 2];
    }
  }
}
