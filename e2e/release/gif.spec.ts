/** A run as an animated GIF, read back by the browser's own decoder. */
import { DARK, LIGHT } from '../../src/render/palette.js';
import { expect, test } from '../support/app.js';

/** Each frame's delay, and how many of its pixels have each of the colours named. */
const decode = (page, bytes, palette) =>
  page.evaluate(
    async ([base64, colours]) => {
      const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type: 'image/gif' });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const frames = [];
      for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const { displayWidth: width, displayHeight: height, duration } = image;
        const context = new OffscreenCanvas(width, height).getContext('2d');
        context.drawImage(image, 0, 0);
        image.close();
        // The legend, at the bottom, has every colour.
        const pixels = new Int32Array(context.getImageData(0, 0, width, height - 40).data.buffer);
        const frame = { width, height, delay: duration / 1000 };
        for (const name of Object.keys(colours)) {
          const wanted = parseInt(`ff${colours[name].match(/\w\w/g).reverse().join('')}`, 16) | 0;
          frame[name] = 0;
          for (let at = 0; at < pixels.length; at++) if (pixels[at] === wanted) frame[name]++;
        }
        frames.push(frame);
      }
      return { frames, repeats: repetitionCount === Infinity };
    },
    [bytes.toString('base64'), palette],
  );

async function openGif(app, hash) {
  await app.start(hash);
  await app.press('Export');
  await app.choose('Format', 'gif');
}

test('a short search has a frame for each step, rests on its path, and leaves the Lab where it was', async ({
  app,
  page,
}) => {
  await openGif(app, '#rows=4&cols=5&seed=7&solver=bfs&step=3');
  const { name, bytes } = await app.download(() => app.press('Download'));
  const { frames, repeats } = await decode(page, bytes, { thread: LIGHT.thread, done: LIGHT.done });
  const [first, last] = [frames[0], frames.at(-1)];
  await expect(
    app.text(new RegExp(`${first.width} × ${first.height} pixels, ${frames.length} frames`)),
  ).toBeVisible();
  await app.press('Close');
  expect(name).toMatch(/\.gif$/);
  expect(repeats).toBe(true);
  expect(frames.length).toBe(Number(await app.timeline.getAttribute('max')) + 1);
  expect(await app.step()).toBe(3);
  expect(first.thread).toBe(0);
  expect(last.thread).toBeGreaterThan(500);
  expect(last.done).toBeGreaterThan(first.done + 5000);
  expect(last.delay).toBe(3000);
  expect(first.delay).toBeLessThanOrEqual(500);
});

test('a long building is cut to its frames, in the dark theme, and can be cancelled', async ({
  app,
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await openGif(app, '#rows=100&cols=100&seed=7&step=0');
  let downloads = 0;
  page.on('download', () => downloads++);
  await app.choose('Play the run in at most', '30');
  await app.press('Download');
  await expect(app.dialog.getByRole('progressbar')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(app.text(/^Cancelled/)).toBeVisible();

  await app.choose('Play the run in at most', '5');
  const { frames } = await decode(page, (await app.download(() => app.press('Download'))).bytes, {
    uncarved: DARK.uncarved,
  });
  expect(downloads).toBe(1);
  expect(frames.length).toBe(51);
  const uncarved = frames.map((frame) => frame.uncarved);
  expect(uncarved).toEqual(uncarved.toSorted((a, b) => b - a));
  expect(uncarved[0]).toBeGreaterThan(100_000);
  expect(uncarved.at(-1)).toBe(0);
});

test('a race shows both lanes, with the overlays', async ({ app, page }) => {
  await openGif(app, '#rows=4&cols=5&seed=7&solver=bfs&compare=dfs&step=end&overlays=heat');
  const { bytes } = await app.download(() => app.press('Download'));
  const { frames } = await decode(page, bytes, { nearest: LIGHT.tints[0] });
  expect(frames.at(-1).nearest).toBeGreaterThan(2000);
  expect(frames[0].nearest).toBe(0);
  expect(frames[0].width).toBeGreaterThan(2 * 5 * 64);
});

test('with no run, or too large a maze, it says why there is no GIF', async ({ app }) => {
  for (const [hash, said] of [
    ['#rows=4&cols=5&seed=7', /no run to show/],
    ['#rows=400&cols=20&seed=7&solver=bfs&step=end', /too large for a GIF/],
  ]) {
    await openGif(app, hash);
    await expect(app.dialog.getByRole('alert')).toHaveText(said);
    await expect(app.role('button', 'Download')).toBeDisabled();
    await app.press('Close');
  }
});
