import { ContextProvider } from '@lit/context';
import { getLocale, setLocale } from './i18n/language.js';
import { bestLocale } from './i18n/locales.js';
import { createWorkspace, type Workspace } from './state/workspace.js';
import { browserSurroundings } from './surroundings.js';
import { ignoreSecondClicks } from './ui/double-click.js';
import { workspaceContext } from './ui/element.js';
import { followTheme } from './ui/theme.js';
import './ui/tokens.css';
import './views/shell/app.js';
import { startIntake } from './views/shell/intake.js';

async function applyLanguage({ settings, notices }: Workspace): Promise<void> {
  const { language } = settings.state;
  const locale = language === 'auto' ? bestLocale(navigator.languages) : language;
  if (locale !== getLocale()) await setLocale(locale).catch((error: unknown) => notices.report(error));
}

function start(): void {
  const workspace = createWorkspace(browserSurroundings());
  new ContextProvider(document.body, { context: workspaceContext, initialValue: workspace });
  ignoreSecondClicks();
  followTheme(workspace);
  workspace.navigation.start();
  document.addEventListener('visibilitychange', () => document.hidden && workspace.navigation.pageHidden());
  workspace.installation.start();
  startIntake(workspace);
  workspace.settings.subscribe(() => void applyLanguage(workspace));
  // Waiting for the language spares a flash of English.
  void applyLanguage(workspace).then(() => document.body.append(document.createElement('clew-app')));
}

// A sandboxed frame can start no worker, which startup.ts explains.
if (origin !== 'null') start();
