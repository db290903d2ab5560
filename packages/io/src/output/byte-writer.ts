const ZERO = 48;
const DECIMALS = 8;
const SCALE = 10 ** DECIMALS;

/** Builds a chunk of text as bytes, which for numbers is several times quicker than strings. */
export class ByteWriter {
  length = 0;
  private bytes = new Uint8Array(2 ** 16);
  private readonly encoder = new TextEncoder();

  private reserve(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(this.bytes.subarray(0, this.length));
    this.bytes = larger;
  }

  /** One ASCII character. */
  mark(character: string): void {
    this.reserve(1);
    this.bytes[this.length++] = character.charCodeAt(0);
  }

  text(text: string): void {
    this.reserve(3 * text.length);
    this.length += this.encoder.encodeInto(text, this.bytes.subarray(this.length)).written;
  }

  private digits(value: number, count: number): void {
    this.reserve(count);
    const { bytes, length } = this;
    for (let at = length + count - 1, rest = value | 0; at >= length; at--) {
      const next = (rest / 10) | 0;
      bytes[at] = ZERO + rest - 10 * next;
      rest = next;
    }
    this.length += count;
  }

  /** The shortest text that reads back as the same number. */
  number(value: number): void {
    if (value >= 0 && value < 1e9 && Number.isInteger(value)) {
      let count = 1;
      for (let bound = 10; value >= bound; bound *= 10) count++;
      this.digits(value, count);
    } else this.text(String(value));
  }

  /** A share, rounded to eight decimals. */
  share(value: number): void {
    const scaled = Math.round(value * SCALE);
    if (scaled > 0 && scaled < SCALE) {
      this.mark('0');
      this.mark('.');
      this.digits(scaled, DECIMALS);
      while (this.bytes[this.length - 1] === ZERO) this.length--;
    } else this.number(scaled / SCALE);
  }

  /** What was written since the last call. */
  take(): Uint8Array<ArrayBuffer> {
    const chunk = this.bytes.slice(0, this.length);
    this.length = 0;
    return chunk;
  }
}
