/** The script of the sandboxed frame. It starts a worker for each port that it is sent, and hears nothing from them. */

addEventListener('message', ({ source, data, ports: [control, toPage] }: MessageEvent<string>) => {
  if (source !== parent.parent) return;
  const address = URL.createObjectURL(new Blob([data], { type: 'text/javascript' }));
  const worker = new Worker(address);
  worker.postMessage(null, [toPage]);
  worker.onerror = () => control.postMessage('died');
  control.onmessage = () => {
    worker.terminate();
    control.close();
    URL.revokeObjectURL(address);
  };
});
