// What the loops ask of TypeScript. Positions are in the text that is being scanned.

/** The end of the tag, comment or code fence at `start`, or `start` if there is none. */
export declare function skipMarkup(start: u32): u32;

/** The end of the attachment at `start`, or `start` if there is none. */
export declare function skipAttachment(start: u32): u32;

/** Calls `addPieceWord` with each word of a piece. */
export declare function tokenize(start: u32, end: u32): void;

/** Throws. */
export declare function outOfMemory(pages: u32): void;
