import { msg } from '@lit/localize';
import { html } from 'lit';
import { LOCALE_NAMES, LOCALES } from '../../i18n/locales.js';
import { type Settings } from '../../state/settings.js';
import type { Workspace } from '../../state/workspace.js';
import { checkbox, optionsOf, select } from '../../ui/controls.js';

export function preferences({ settings }: Workspace) {
  const { language, theme, letterKeys } = settings.state;
  return html`<div class="pair">
      ${select<Settings['language']>({
        id: 'language',
        label: msg('Language'),
        value: language,
        options: [['auto', msg('Automatic')], ...optionsOf(LOCALES, (locale) => LOCALE_NAMES[locale])],
        onChange: (chosen) => settings.change({ language: chosen }),
      })}
      ${select<Settings['theme']>({
        id: 'theme',
        label: msg('Theme'),
        value: theme,
        options: [
          ['auto', msg('Automatic')],
          ['light', msg('Light')],
          ['dark', msg('Dark')],
        ],
        onChange: (chosen) => settings.change({ theme: chosen }),
      })}
    </div>
    ${checkbox(msg('Use single-character shortcuts'), letterKeys, (checked) => settings.change({ letterKeys: checked }))}`;
}
