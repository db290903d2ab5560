const COMMON_FLAGS = '-O3 --runtime stub --noAssert --use abort=';

/** The WebAssembly that the compiler `asc` makes of assembly/index.ts in the current package. */
export async function compileAssembly(asc, flags) {
  let binary;
  const options = `assembly/index.ts -o kernels.wasm ${COMMON_FLAGS} ${flags}`.split(' ');
  const { error } = await asc.main(options, {
    stderr: process.stderr,
    writeFile: (_name, contents) => {
      binary = contents;
    },
  });
  if (error) throw error;
  return Buffer.from(binary);
}
