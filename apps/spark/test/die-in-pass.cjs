// Preloaded into Node. Kills a "sum" task once it has added a shard and asks for the next:
// every such task if DIE is "always", and otherwise the first one alone.
const fs = require('node:fs');
const { join } = require('node:path');

if (process.argv[2] === 'sum') {
  const { writeSync } = fs;
  let asked = 0;
  fs.writeSync = (descriptor, bytes, ...rest) => {
    if (Buffer.isBuffer(bytes) && bytes.includes('"op":"next"') && ++asked === 2) {
      const isFirst = fs.mkdirSync(join(process.env.DEATHS, 'one'), { recursive: true });
      if (isFirst || process.env.DIE === 'always') process.kill(process.pid, 'SIGKILL');
    }
    return writeSync(descriptor, bytes, ...rest);
  };
  require('node:module').syncBuiltinESMExports();
}
