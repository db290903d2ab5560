const ENGLISH =
  'january february march april may june july august september october november december';
const OTHER_LANGUAGES = ['de', 'fr', 'es', 'it', 'pt', 'nl', 'sv', 'da', 'pl', 'ru'];

let otherNames: string[] | undefined;

/** Twelve names at a time: each language's alone, then as it writes them after a day. */
function loadOtherNames(): string[] {
  return OTHER_LANGUAGES.flatMap((language) =>
    ([undefined, 'numeric'] as const).flatMap((day) => {
      const format = new Intl.DateTimeFormat(language, { month: 'long', day, timeZone: 'UTC' });
      return Array.from({ length: 12 }, (_, month) => {
        const parts = format.formatToParts(Date.UTC(2001, month, 15));
        return parts.find(({ type }) => type === 'month')?.value.toLowerCase() ?? '';
      });
    }),
  );
}

function onlyMonth(names: readonly string[], word: string): number | undefined {
  const found = new Set(names.flatMap((name, at) => (name.startsWith(word) ? (at % 12) + 1 : [])));
  return found.size === 1 ? [...found][0] : undefined;
}

/** The month, from 1, whose name is the lower-case `word` or begins with its three or more letters. */
export function monthNamed(word: string): number | undefined {
  if (word.length < 3) return undefined;
  const english = onlyMonth(ENGLISH.split(' '), word);
  if (english) return english;
  otherNames ??= loadOtherNames();
  return onlyMonth(otherNames, word);
}
