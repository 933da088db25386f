import runnerSource from 'virtual:runner-source';
import { sandboxError } from './problems.js';
import { SandboxedWorker } from './sandboxed-worker.js';

/** `runner.html`, whose policy allows no network, around a frame that has no origin and so no storage. */
export class Frame {
  private readonly element = Object.assign(document.createElement('iframe'), {
    ...runnerSource,
    hidden: true,
  });
  private readonly loaded = new Promise((resolve) => this.element.addEventListener('load', resolve));

  constructor() {
    document.body.append(this.element);
  }

  async startWorker(script: string): Promise<SandboxedWorker> {
    await this.loaded;
    const outer = this.element.contentWindow;
    if (!outer?.length) throw sandboxError('sandbox-unavailable', undefined);
    const [control, talk] = [new MessageChannel(), new MessageChannel()];
    // A frame without an origin can only be addressed as '*'.
    outer[0].postMessage(script, '*', [control.port2, talk.port2]);
    return new SandboxedWorker(control.port1, talk.port1);
  }

  /** Ends its workers too. */
  remove(): void {
    this.element.remove();
  }
}
