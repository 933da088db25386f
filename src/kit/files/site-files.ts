/** What Canvas and Moodle put in the names of the files that students hand in. */

export interface SiteFile {
  /** The path as far as the student, which is the same for all of one student's files. */
  submission: string;
  /** The site's own number for the student, which is not the student's ID. */
  siteId: string;
  /** Canvas runs the family name and the given name together. */
  student: string;
  /** The student's own name for the file. */
  rest: string;
}

const PATTERNS = [
  // Moodle: `Ada Alpha_9101_assignsubmission_file/notes.txt`, or without folders `…_file_notes.txt`.
  /^(?<folder>(?:.*?\/)??)(?<student>[^/]+)_(?<siteId>\d+)_assignsubmission_[a-z]+[_/]*(?<rest>.*)$/,
  // Canvas: `alphaada_LATE_481200_7700001_notes.txt`, or for typed text `alphaada_481200_text.html`.
  /^(?<folder>(?:.*?\/)??)(?<student>[^/_]+)(?:_late|_LATE)?_(?<siteId>\d+)_(?:\d{3,}_|(?=(?:text|link)\.html$))(?<rest>.+)$/,
];

export function siteFileOf(path: string): SiteFile | undefined {
  const groups = PATTERNS.map((pattern) => pattern.exec(path)?.groups).find(Boolean);
  if (!groups) return undefined;
  const { folder, student, siteId, rest } = groups;
  return { submission: `${folder}${student}_${siteId}`, siteId, student, rest };
}
