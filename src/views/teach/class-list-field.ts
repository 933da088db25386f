import { msg, str } from '@lit/localize';
import { html } from 'lit';
import { number } from '../../i18n/format.js';
import { textField } from '../../ui/controls.js';
import { linesOf, rosterIn } from './roster.js';

/** It says how the list was read, since which column is the ID is worked out. */
export function classListField(text: string, onInput: (text: string) => unknown) {
  const roster = rosterIn(text);
  const first = roster.at(0);
  const skipped = linesOf(text).length - roster.length;
  return html`${textField({ id: 'class-list', label: msg('Class list'), lines: 5, value: text, placeholder: msg('An ID and a name a line, typed or pasted from a spreadsheet'), onInput })}
    <small aria-live="polite">
      ${
        first
          ? msg(
              str`Students: ${number(roster.length)}. The first has the ID “${first.id}” and the name “${first.name}”.`,
            )
          : msg('Optional. It shows who has not handed in, and stays on this computer.')
      }
      ${skipped > 0 ? msg(str`Lines taken as headings or repeats: ${number(skipped)}.`) : ''}
    </small>`;
}
