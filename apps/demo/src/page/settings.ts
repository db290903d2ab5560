import { html } from '@spectral-lda/report/view';
import { LANGUAGES } from '@spectral-lda/text';
import type { Settings } from '../data.ts';
import { byId, fieldOf } from './elements.ts';

export interface SettingsForm {
  read(): Settings;
  write(settings: Settings): void;
}

function wordsIn(text: string): string[] | undefined {
  const words = [...new Set(text.split(/[,，、\n]/).map((word) => word.trim()))].filter(Boolean);
  return words.length > 0 ? words : undefined;
}

function languageOptions(): HTMLElement[] {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  return LANGUAGES.map((code) => [names.of(code) ?? code, code])
    .sort()
    .map(([name, value]) => html('option', { value }, name));
}

/** What is left blank is absent from the settings, so that the library's defaults hold. */
export function mountSettings(onSubmit: () => void): SettingsForm {
  const form = byId<HTMLFormElement>('settings');
  const [k, language, stopWords, keepWords, stem, phrases] =
    'k language stopWords keepWords stem phrases'.split(' ').map((name) => fieldOf(form, name));
  language.append(...languageOptions());
  form.onsubmit = (event) => {
    event.preventDefault();
    onSubmit();
  };
  return {
    read: () => ({
      k: k.valueAsNumber || undefined,
      language: language.value || undefined,
      stopWords: wordsIn(stopWords.value),
      keepWords: wordsIn(keepWords.value),
      stem: stem.checked || undefined,
      phrases: phrases.checked || undefined,
    }),
    write(settings) {
      k.value = String(settings.k ?? '');
      language.value = String(settings.language ?? '');
      stopWords.value = settings.stopWords?.join(', ') ?? '';
      keepWords.value = settings.keepWords?.join(', ') ?? '';
      stem.checked = settings.stem ?? false;
      phrases.checked = settings.phrases ?? false;
    },
  };
}
