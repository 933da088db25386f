import { msg } from '@lit/localize';
import { parseLink } from '../../state/address/link.js';
import { createWorkspace, type Workspace } from '../../state/workspace.js';
import './embed-view.js';
import { embedSurroundings } from './surroundings.js';

/** A workspace that shows its link. Where the app would make up a maze, it says that there is none. */
export function startEmbed(): Workspace {
  const workspace = createWorkspace(embedSurroundings());
  const { address, navigation, notices } = workspace;
  try {
    if (parseLink(address.read().hash).source) navigation.start();
    else
      notices.show({
        topic: 'link',
        isProblem: true,
        text: () => msg('This link holds no maze. In Clew, press Share, then Copy embed code.'),
      });
  } catch (error) {
    notices.report(error, 'link');
  }
  return workspace;
}
