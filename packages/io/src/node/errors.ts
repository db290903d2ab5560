import { SpectralLdaError } from '@spectral-lda/core';

type Explanation = readonly [code: string, problem: string];

const MISSING: Explanation = ['FILE_NOT_FOUND', 'it does not exist. Check the path.'];
const FORBIDDEN: Explanation = ['CANNOT_READ', 'permission is denied. Check who may read it.'];
const READING: Record<string, Explanation> = {
  ENOENT: MISSING,
  ENOTDIR: MISSING,
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  EISDIR: ['CANNOT_READ', 'it is a folder. Give a file.'],
};

const FULL: Explanation = ['DISK_FULL', 'the disk is full. Free some space, or write elsewhere.'];
const DENIED: Explanation = [
  'CANNOT_WRITE',
  'permission is denied. Close any program that has it open, or write elsewhere.',
];
const BLOCKED: Explanation = [
  'CANNOT_WRITE',
  'a file is where a folder should be. Write elsewhere.',
];
const WRITING: Record<string, Explanation> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EACCES: DENIED,
  EPERM: DENIED,
  EBUSY: DENIED,
  EROFS: ['CANNOT_WRITE', 'the disk is read-only. Write elsewhere.'],
  ENOTDIR: BLOCKED,
  EEXIST: BLOCKED,
  EISDIR: ['CANNOT_WRITE', 'it is a folder. Give the name of a file.'],
};

/** Throws a system error in plain words, and any other error as it is. */
export function refuseFile(action: 'read' | 'write', path: string, cause: unknown): never {
  const { code = '', syscall, message } = (cause ?? {}) as NodeJS.ErrnoException;
  if (!syscall) throw cause;
  const [ours, problem] = (action === 'read' ? READING : WRITING)[code] ?? [
    `CANNOT_${action.toUpperCase()}`,
    `${message}. Check the path and the disk.`,
  ];
  throw new SpectralLdaError(ours, `Cannot ${action} ${path}: ${problem}`, { cause });
}
