import { msg, str } from '@lit/localize';
import type { BackupContents } from '../../storage/backup-file.js';
import { number } from '../../i18n/format.js';

/** What a backup file holds, so that nobody shares a class list by mistake. */
export const backupContentsText = ({ mazes, assignment, homework, program }: BackupContents): string =>
  [
    msg(str`Mazes in the file: ${number(mazes)}.`),
    assignment > 0 && msg(str`Assignments, with their class lists and hand-ins: ${number(assignment)}.`),
    homework > 0 && msg(str`Sets of homework answers, with their student IDs: ${number(homework)}.`),
    program > 0 && msg(str`Programs: ${number(program)}.`),
    assignment + homework + program === 0 && msg('It holds nothing else.'),
  ]
    .filter(Boolean)
    .join(' ');
