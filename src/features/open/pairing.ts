/** Which carve list goes with which wall list, going by their names. */
import { siteFileOf } from '../../kit/files/site-files.js';

export interface ListFile {
  /** With its folders. */
  name: string;
  format: 'carve-list' | 'wall-list';
}

/** Why a list stays alone. `other` is the list that it might have been joined to. */
export type Alone<File> = { file: File } & (
  { reason: 'no-partner' | 'several' } | { reason: 'other-id'; other: File }
);

const ROLE_WORDS = /carv(?:ing|ed?)s?|walls?|lists?|拆[墙牆]|[墙牆]壁?/g;
const COMMON_WORDS = /mazes?|迷[宫宮]|data|files?|out(?:put)?|in(?:put)?\b|txt/g;

/** The number in `data1` or `output_2`. */
const PART_NUMBER = new RegExp(`(?<=(?:${COMMON_WORDS.source}|part)[ _-]?)\\d+$`);

const plain = (name: string) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\.[a-z]{1,4}$/, '');
const lettersAndDigits = (text: string) => (text.match(/\p{L}+|\d+/gu) ?? []).join(' ');
/** A course site's name for a file, as a folder for the student with the student's own name for it inside. */
function pathOf({ name }: ListFile): string {
  const site = siteFileOf(name);
  return site ? `${site.submission}/${site.rest}` : name;
}

/** A name without the words that say which list it is: `s13.carves.txt` and `walls/s13.txt` are both `s 13`. */
const stemOf = (file: ListFile) => lettersAndDigits(plain(pathOf(file)).replace(ROLE_WORDS, ' '));
const folderOf = (file: ListFile) => pathOf(file).replace(/[^/]*$/, '');

/** Whose file it is: the numbers in its name or, beside a word such as "walls", whatever else is there. */
function idOf({ name }: ListFile): string {
  const base = plain(name.replace(/^.*\//, ''));
  const rest = base.replace(ROLE_WORDS, ' ');
  const digits = rest.match(/\d+/g)?.map((number) => number.replace(/^0+(?=\d)/, ''));
  return digits?.join(' ') ?? (rest === base ? '' : lettersAndDigits(rest.replace(COMMON_WORDS, ' ')));
}

const isPair = (files: readonly ListFile[]) => files.length === 2 && files[0].format !== files[1].format;
const hasBothKinds = (files: readonly ListFile[]) => files.some(({ format }) => format !== files[0].format);

/** `data1` and `data2`, with no `data3` to show that the numbers are students'. */
function numberedPairs<File extends ListFile>(files: readonly File[]): File[][] {
  const partOf = (file: File) => PART_NUMBER.exec(plain(pathOf(file)))?.[0];
  const groups = Map.groupBy(files.filter(partOf), (file) => plain(pathOf(file)).replace(PART_NUMBER, ''));
  return [...groups.values()].filter(
    (group) =>
      isPair(group) &&
      group
        .map((file) => Number(partOf(file)))
        .sort()
        .join() === '1,2',
  );
}

/**
 * Lists with one name are a pair. So are the only two that a student gave a course site, and the only two in a
 * folder, unless their names carry different IDs.
 */
export function pairLists<File extends ListFile>(
  files: readonly File[],
): { pairs: File[][]; alone: Alone<File>[] } {
  const byStem = Map.groupBy(files, stemOf);
  const pairs = [...byStem.values()].filter(isPair);
  const alone: Alone<File>[] = [];
  const named = new Set(pairs.flat());
  pairs.push(...numberedPairs(files).filter((pair) => !pair.some((file) => named.has(file))));
  const paired = new Set(pairs.flat());
  const isMixedBatch = hasBothKinds(files);
  const crowded = new Set([...byStem.values()].filter(hasBothKinds).flat());
  for (const folder of Map.groupBy(files, folderOf).values()) {
    const left = folder.filter((file) => !paired.has(file));
    const ids = left.slice(0, 2).map(idOf);
    if (isPair(folder) && isPair(left) && siteFileOf(left[0].name)) pairs.push(left);
    else if (isPair(left) && ids[0] && ids[1] && ids[0] !== ids[1])
      alone.push(
        ...left.map((file, index) => ({ file, reason: 'other-id' as const, other: left[1 - index] })),
      );
    else if (isPair(left) && (folder.length === 2 || (ids[0] !== '' && ids[0] === ids[1]))) pairs.push(left);
    else if (isMixedBatch)
      alone.push(
        ...left.map((file) => ({
          file,
          reason: crowded.has(file) ? ('several' as const) : ('no-partner' as const),
        })),
      );
  }
  return { pairs, alone };
}
