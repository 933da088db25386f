import { ContextProvider } from '@lit/context';
import { getLocale, setLocale } from './i18n/language.js';
import { bestLocale } from './i18n/locales.js';
import { createWorkspace, type Workspace } from './state/workspace.js';
import { browserSurroundings } from './surroundings.js';
import { ignoreSecondClicks } from './ui/double-click.js';
import { workspaceContext } from './ui/element.js';
import { followFocus } from './ui/keys.js';
import { followTheme } from './ui/theme.js';
import './ui/tokens.css';
import './views/shell/app.js';
import { startIntake } from './views/shell/intake.js';

async function applyLanguage({ settings, notices }: Workspace): Promise<void> {
  const { language } = settings.state;
  const locale = language === 'auto' ? bestLocale(navigator.languages) : language;
  if (locale !== getLocale()) await setLocale(locale).catch((error: unknown) => notices.report(error));
}

const FONT_WAIT_MILLISECONDS = 1500;

const fontsLoaded = () =>
  Promise.race([
    Promise.allSettled(Array.from(document.fonts, (font) => font.load())),
    new Promise((resolve) => setTimeout(resolve, FONT_WAIT_MILLISECONDS)),
  ]);

function start(): void {
  const workspace = createWorkspace(browserSurroundings());
  new ContextProvider(document.body, { context: workspaceContext, initialValue: workspace });
  ignoreSecondClicks();
  followFocus();
  followTheme(workspace);
  workspace.navigation.start();
  document.addEventListener('visibilitychange', () => document.hidden && workspace.navigation.pageHidden());
  workspace.installation.start();
  startIntake(workspace);
  workspace.settings.subscribe(() => void applyLanguage(workspace));
  // Waiting spares a flash of English, and text that moves when its font arrives.
  void Promise.all([applyLanguage(workspace), fontsLoaded()]).then(() =>
    document.body.append(document.createElement('clew-app')),
  );
}

// A sandboxed frame can start no worker, which startup.ts explains.
if (origin !== 'null') start();
