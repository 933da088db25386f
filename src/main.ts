import { getLocale, setLocale } from './i18n/language.js';
import { bestLocale } from './i18n/locales.js';
import { installation } from './state/installation.js';
import { navigation } from './state/navigation.js';
import { notices } from './state/notices.js';
import { settings } from './state/settings.js';
import { ignoreSecondClicks } from './ui/double-click.js';
import { theme } from './ui/theme.js';
import './ui/tokens.css';
import './views/shell/app.js';
import { startIntake } from './views/shell/intake.js';

async function applyLanguage(): Promise<void> {
  const { language } = settings.state;
  const locale = language === 'auto' ? bestLocale(navigator.languages) : language;
  if (locale !== getLocale()) await setLocale(locale).catch((error: unknown) => notices.report(error));
}

function start(): void {
  ignoreSecondClicks();
  theme.start();
  navigation.start();
  installation.start();
  startIntake();
  settings.subscribe(() => void applyLanguage());
  // Waiting for the language spares a flash of English.
  void applyLanguage().then(() => document.body.append(document.createElement('clew-app')));
}

// A sandboxed frame can start no worker, which startup.ts explains.
if (origin !== 'null') start();
