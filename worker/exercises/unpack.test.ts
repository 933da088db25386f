import { strToU8, Zip, ZipDeflate, ZipPassThrough, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { sample } from '../testing/class-samples.js';
import { handInCode } from './hand-in.js';
import { findHandIns } from './unpack.js';

const CODE = handInCode({ assignment: 'abcdefg', student: '007', name: '', time: 0, answers: [[1, 2]] });

/** As Moodle writes a zip: each file's sizes follow it. */
function streamed(files, Entry) {
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  for (const [name, bytes] of Object.entries(files)) {
    const entry = new Entry(name);
    zip.add(entry);
    entry.push(bytes, true);
  }
  zip.end();
  return new Uint8Array(Buffer.concat(chunks));
}

describe('a zip', () => {
  const outcomesOf = async (bytes) =>
    (await findHandIns('all.zip', new Blob([bytes]))).map(({ file, problem }) => [
      file,
      problem ?? 'hand-in',
    ]);
  const code = strToU8(CODE);

  it('gives up every hand-in, whatever else is in it', async () => {
    const zip = zipSync({
      张三_12_assignsubmission_file_: { 'a.txt': code, '.DS_Store': strToU8('x') },
      __MACOSX: { '._a.txt': strToU8('x') },
      'photo.jpg': Uint8Array.of(255, 216, 0, 0, 1),
      'cut.txt': code.slice(0, 40),
      'essay.docx': zipSync({
        'types.xml': strToU8('<a/>'),
        'word/document.xml': strToU8(`<w:t>${CODE}</w:t>`),
      }),
      'utf-16.txt': new Uint8Array(Buffer.from(`\ufeff${CODE}`, 'utf16le')),
    });
    expect(await outcomesOf(zip)).toEqual([
      ['all.zip/张三_12_assignsubmission_file_/a.txt', 'hand-in'],
      ['all.zip/photo.jpg', 'foreign'],
      ['all.zip/cut.txt', 'damaged'],
      ['all.zip/essay.docx/word/document.xml', 'hand-in'],
      ['all.zip/utf-16.txt', 'hand-in'],
    ]);
  });

  it('keeps what comes before a cut', async () => {
    const zip = zipSync({ 'a.txt': code, 'b.txt': code }, { level: 0 });
    expect(await outcomesOf(zip.slice(0, code.length + 100))).toEqual([
      ['all.zip/a.txt', 'hand-in'],
      ['all.zip', 'zip-damaged'],
    ]);
  });

  it('is stopped at its limits, and is not believed about its sizes', async () => {
    const many = zipSync(
      Object.fromEntries(Array.from({ length: 5001 }, (_, at) => [`.${at}`, new Uint8Array(1)])),
    );
    expect(await outcomesOf(many)).toEqual([['all.zip', 'zip-too-large']]);
    const large = zipSync({ big: new Uint8Array(120e6), 'a.txt': code }, { level: 1 });
    expect(await outcomesOf(large)).toEqual([
      ['all.zip/big', 'too-large'],
      ['all.zip/a.txt', 'hand-in'],
    ]);
    const view = new DataView(large.buffer);
    view.setUint32(view.getUint32(large.length - 6, true) + 24, 10, true);
    expect(await outcomesOf(large)).toEqual([
      ['all.zip/big', 'damaged'],
      ['all.zip/a.txt', 'hand-in'],
    ]);
    const heavy = zipSync(
      Object.fromEntries(Array.from({ length: 101 }, (_, at) => [at, new Uint8Array(1e6)])),
      { level: 1 },
    );
    expect((await outcomesOf(heavy)).slice(99)).toEqual([
      ['all.zip/99', 'foreign'],
      ['all.zip', 'zip-too-large'],
    ]);
  });

  it.each([ZipDeflate, ZipPassThrough])(
    'is read whole when streamed, and is flagged wherever it is cut',
    async (Entry) => {
      const inner = streamed({ 'b.txt': code, 'c.png': Uint8Array.of(137, 0) }, Entry);
      const zip = streamed(
        { 'a.txt': code, 'empty.txt': new Uint8Array(), 'own.zip': inner, 'd.txt': code },
        Entry,
      );
      const whole = await outcomesOf(zip);
      expect(whole).toEqual([
        ['all.zip/a.txt', 'hand-in'],
        ['all.zip/empty.txt', 'foreign'],
        ['all.zip/own.zip/b.txt', 'hand-in'],
        ['all.zip/own.zip/c.png', 'foreign'],
        ['all.zip/d.txt', 'hand-in'],
      ]);
      for (let length = 4; length < zip.length - 2; length++) {
        const cut = await outcomesOf(zip.slice(0, length));
        expect(cut).toEqual([...whole.slice(0, cut.length - 1), ['all.zip', 'zip-damaged']]);
      }
      expect(await outcomesOf(zip.slice(0, -30))).toEqual([...whole, ['all.zip', 'zip-damaged']]);
    },
  );

  it('lists a document once, and finds a code in a large one', async () => {
    const document = (text) =>
      zipSync(
        {
          '[Content_Types].xml': strToU8('<a/>'),
          'word/document.xml': strToU8(text),
          'word/media/a.png': new Uint8Array(2e6),
        },
        { level: 0 },
      );
    expect(
      await outcomesOf(
        zipSync({ 'a.docx': document('An essay'), 'b.zip': zipSync({ 'b.docx': document(CODE) }) }),
      ),
    ).toEqual([
      ['all.zip/b.zip/b.docx/word/document.xml', 'hand-in'],
      ['all.zip/a.docx', 'foreign'],
    ]);
  });

  it('says which file has a password', async () => {
    const zip = zipSync({ 'a.txt': code });
    zip[new DataView(zip.buffer).getUint32(zip.length - 6, true) + 8] |= 1;
    expect(await outcomesOf(zip)).toEqual([['all.zip/a.txt', 'locked']]);
  });

  it('from Moodle gives up all thirty hand-ins', async () => {
    const outcomes = await outcomesOf(sample('moodle-streamed.zip'));
    expect(outcomes.filter(([, outcome]) => outcome !== 'hand-in')).toEqual([
      ['all.zip/Student 3_9103_assignsubmission_file/sized-a.png-T.zip/a.png', 'foreign'],
    ]);
    expect(outcomes).toHaveLength(31);
  });

  it('from Chinese Windows keeps its names', async () => {
    expect(await outcomesOf(sample('gbk-names.zip'))).toEqual([
      ['all.zip/作业/张三.txt', 'hand-in'],
      ['all.zip/作业/李四.pdf', 'foreign'],
    ]);
  });
});
