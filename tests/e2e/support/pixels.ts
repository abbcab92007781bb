/** Takes a screenshot of `locator`, and returns its RGBA bytes as `data`, with its `width` and `height`. */
export async function capturePixels(locator) {
  const { base64, ...size } = await locator.page().evaluate(
    async (screenshot) => {
      const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(screenshot)]));
      const { width, height } = image;
      const canvasContext = new OffscreenCanvas(width, height).getContext('2d');
      canvasContext.drawImage(image, 0, 0);
      const { data } = canvasContext.getImageData(0, 0, width, height);
      return { base64: new Uint8Array(data.buffer).toBase64(), width, height };
    },
    (await locator.screenshot()).toString('base64'),
  );
  return { data: new Uint8ClampedArray(Buffer.from(base64, 'base64')), ...size };
}

export async function enableAutoDarkMode(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
}
