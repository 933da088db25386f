import { DARK, LIGHT, type Palette } from '../render/palette.js';
import type { Workspace } from '../state/workspace.js';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const forcedColours = matchMedia('(forced-colors: active)');

/** Forced colours do not reach a canvas, so its paper and ink are asked of the system. */
function withSystemColours(palette: Palette): Palette {
  const context = document.createElement('canvas').getContext('2d');
  if (!context) return palette;
  const [paper, ink] = ['Canvas', 'CanvasText'].map((colour) => {
    context.fillStyle = colour;
    return context.fillStyle;
  });
  return [paper, ink].every((colour) => colour.startsWith('#'))
    ? { ...palette, paper, ink, faint: ink }
    : palette;
}

function currentPalette({ settings }: Workspace): Palette {
  const chosen = settings.state.theme;
  const followsSystem = chosen === 'auto' || forcedColours.matches;
  const palette = (followsSystem ? prefersDark.matches : chosen === 'dark') ? DARK : LIGHT;
  return forcedColours.matches ? withSystemColours(palette) : palette;
}

/** Keeps the page and the palette in step with the theme and the system's settings. */
export function followTheme(workspace: Workspace): void {
  const { settings, theme } = workspace;
  const update = () => {
    document.documentElement.dataset.theme = settings.state.theme;
    theme.use(currentPalette(workspace));
  };
  for (const query of [prefersDark, forcedColours]) query.addEventListener('change', update);
  settings.subscribe(update);
  update();
}
