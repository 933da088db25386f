import { configureLocalization, type LocaleModule } from '@lit/localize';
import { LOCALES } from './locales.js';

export const { getLocale, setLocale } = configureLocalization({
  sourceLocale: 'en',
  targetLocales: LOCALES.slice(1),
  loadLocale: (locale) => import(`./generated/${locale}.ts`) as Promise<LocaleModule>,
});
