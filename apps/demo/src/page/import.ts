import { FORMATS } from '@spectral-lda/io';
import type { DateOrder } from '@spectral-lda/metrics';
import { counted, html } from '@spectral-lda/report/view';
import type { Corpus, Reading } from '../data.ts';
import { type ColumnPicker, createColumnPicker } from './columns.ts';
import { acceptDrops } from './drop.ts';
import { byId, fieldOf, problem, put } from './elements.ts';
import { Engine, Stopped } from './engine.ts';

export interface ImportHooks {
  onFit(corpus: Corpus, k?: number): void;
  onApply(corpus: Corpus): void;
  onModel(file: File): void;
  hasModel(): boolean;
}

const READING_FIELDS = ['format', 'encoding', 'delimiter', 'sheet'];
const MILLISECONDS_AFTER_TYPING = 300;

/** The dialog that takes files or pasted text, shows their first rows and asks for the columns. */
export function mountImport(hooks: ImportHooks): void {
  const engine = new Engine();
  const [dialog, form] = [byId<HTMLDialogElement>('import'), byId<HTMLFormElement>('import-form')];
  const [picker, pasted] = [byId<HTMLInputElement>('picker'), byId<HTMLTextAreaElement>('pasted')];
  const [find, apply] = [byId<HTMLButtonElement>('find'), byId<HTMLButtonElement>('apply')];
  const [shown, alert] = [byId('preview'), byId('import-problem')];
  let files: File[] = [];
  let columns: ColumnPicker | undefined;
  let [imports, typing] = [0, 0];

  const valueIn = (name: string): string | undefined => fieldOf(form, name).value || undefined;
  const readingNow = (): Reading =>
    Object.fromEntries(READING_FIELDS.map((name) => [name, valueIn(name)]));

  function enable(): void {
    find.disabled = !columns;
    apply.disabled = !columns || !hooks.hasModel();
  }

  function open(): void {
    enable();
    if (!dialog.open) dialog.showModal();
  }

  async function preview(): Promise<void> {
    engine.stop();
    columns = undefined;
    enable();
    put(alert);
    put(shown, files.length > 0 && html('p.note', {}, 'Reading…'));
    if (files.length === 0) return;
    try {
      const found = await engine.run('previewFiles', { files, reading: readingNow() });
      columns = createColumnPicker(found);
      const name = files.length > 1 ? counted(files.length, 'file') : files[0].name;
      const ask = found.columns.length > 1 && 'Say what each column is for. ';
      const note = html('p.note', {}, ask, found.notes.join(' '));
      put(shown, html('h3', {}, html('bdi', {}, name)), note, columns.element);
      enable();
    } catch (error) {
      if (error instanceof Stopped) return;
      put(shown);
      put(alert, problem(error));
    }
  }

  function take(given: File[]): void {
    if (location.hash === '#how') location.hash = 'overview';
    const model = given.find(({ name }) => /\.npz$/i.test(name));
    const documents = given.filter((file) => file !== model);
    if (model) hooks.onModel(model);
    if (model && documents.length === 0) dialog.close();
    if (documents.length === 0) return;
    files = documents;
    form.reset();
    open();
    void preview();
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    if (!columns) return;
    try {
      const { reading, charts } = columns.read(valueIn('dateOrder') as DateOrder | undefined);
      const title = files.length === 1 ? `Topics in ${files[0].name}` : undefined;
      const key = `import-${++imports}`;
      const corpus = { key, title, files, reading: { ...readingNow(), ...reading }, charts };
      put(alert);
      dialog.close();
      if (event.submitter === apply) hooks.onApply(corpus);
      else hooks.onFit(corpus, fieldOf(form, 'k').valueAsNumber || undefined);
    } catch (error) {
      put(alert, problem(error));
    }
  };
  pasted.oninput = () => {
    files = pasted.value.trim() ? [new File([pasted.value], 'pasted text')] : [];
    columns = undefined;
    enable();
    clearTimeout(typing);
    typing = window.setTimeout(preview, MILLISECONDS_AFTER_TYPING);
  };
  picker.onchange = () => {
    take([...(picker.files ?? [])]);
    picker.value = '';
  };
  fieldOf(form, 'format').append(...FORMATS.map((format) => html('option', {}, format)));
  byId('reading').onchange = preview;
  byId('choose').onclick = () => picker.click();
  byId('close').onclick = () => dialog.close();
  byId('open').onclick = open;
  acceptDrops(take);
}
