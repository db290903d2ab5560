export { refuseFile } from './node/errors.ts';
export { readBytes, sourceFromPath, sourcesFromPaths } from './node/sources.ts';
export { type FileContent, prepareFolder, removeTemporaryFiles, writeFiles } from './node/write.ts';
