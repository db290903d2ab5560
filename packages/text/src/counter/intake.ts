import { Region } from '../kernels/arena.ts';
import type { Sample } from '../language/detect.ts';
import { Scanner, type TextDocument } from '../words/scanner.ts';
import { Sampler } from './sampler.ts';
import type { Spool } from './spool.ts';

/** A scanner in the spool's arena, with room for the fingerprints of a block and for the lowest. */
function openSection(spool: Spool): { scanner: Scanner; prints: Region; lowest: Region } {
  const arena = spool.takeArena();
  return { scanner: new Scanner(arena), prints: new Region(arena), lowest: new Region(arena) };
}

/** Fills a spool with the tokens of documents, and a 64-bit fingerprint of each document. */
export class Intake {
  readonly spool: Spool;
  private readonly gapsMatter: boolean;
  private readonly sampler = new Sampler();
  private section: ReturnType<typeof openSection>;

  /** With `gapsMatter`, documents that differ in punctuation alone are not copies. */
  constructor(spool: Spool, gapsMatter: boolean) {
    this.spool = spool;
    this.gapsMatter = gapsMatter;
    this.section = openSection(spool);
  }

  add(document: TextDocument): void {
    const { spool } = this;
    const { scanner } = this.section;
    scanner.scan(document);
    spool.documents++;
    if (typeof document === 'string') spool.hasText = true;
    if (scanner.size + scanner.documents + 1 < spool.limits.block) return;
    this.closeBlock();
    const words = scanner.readWords();
    if (words.length < spool.limits.words) return;
    spool.closeSection(words, false);
    this.section = openSection(spool);
  }

  /** Ends the input, and gives a sample of the texts. */
  close(): Sample {
    this.closeBlock();
    this.spool.closeSection(this.section.scanner.readWords(), true);
    return this.sampler.sample;
  }

  private closeBlock(): void {
    const { spool } = this;
    const { scanner, prints, lowest } = this.section;
    scanner.arena.kernels.fingerprint(prints.reserve(8 * scanner.documents), this.gapsMatter);
    this.sampler.offer(scanner, prints.address, lowest);
    const { tokens, starts } = scanner.viewRows();
    const block = spool.blocks++;
    spool.write(`tokens-${block}`, tokens);
    spool.write(`starts-${block}`, starts);
    spool.write(`prints-${block}`, prints.view(Int32Array, 2 * scanner.documents));
    scanner.clear();
  }
}
