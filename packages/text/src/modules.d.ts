declare module 'natural/lib/natural/tokenizers/regexp_tokenizer.js' {
  const module: {
    RegexpTokenizer: new (options: {
      pattern: RegExp;
      gaps: boolean;
    }) => { tokenize(text: string): string[] | null };
  };
  export default module;
}

declare module 'natural/lib/natural/stemmers/*' {
  const stemmer: { stem(word: string): string };
  export default stemmer;
}

declare module 'stopword/dist/stopword.esm.min.mjs';
