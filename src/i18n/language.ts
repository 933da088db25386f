import { configureLocalization, type LocaleModule } from '@lit/localize';
import { LOCALES } from './locales.js';

export const { getLocale, setLocale } = configureLocalization({
  sourceLocale: 'en',
  targetLocales: LOCALES.slice(1),
  async loadLocale(locale) {
    const [module] = await Promise.all([
      import(`./generated/${locale}.ts`) as Promise<LocaleModule>,
      import('./words/engine.js'),
    ]);
    return module;
  },
});
