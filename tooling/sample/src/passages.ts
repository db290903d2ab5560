/** About a paragraph: long enough to have a subject, and short enough to have just one. */
const PASSAGE_WORDS = 150;
/** After a full stop, but not that of an initial or a title such as "Mr.". */
const SENTENCE_BREAK = /(?<=[.?!]["”]?)(?<!\b(?:[A-Z]|Mrs?|Messrs|Dr|St|No)\.)\s+(?=["“]?[A-Z])/;

/** Cuts a text between sentences. A short remainder joins the passage before it. */
export function cutPassages(text: string, words = PASSAGE_WORDS): string[] {
  const passages: string[][] = [];
  let length = words;
  for (const sentence of text.trim().split(SENTENCE_BREAK).filter(Boolean)) {
    if (length >= words) {
      passages.push([]);
      length = 0;
    }
    passages[passages.length - 1].push(sentence);
    length += sentence.split(/\s+/).length;
  }
  if (length < words / 2 && passages.length > 1) passages.push(passages.splice(-2).flat());
  return passages.map((sentences) => sentences.join(' '));
}
