import { page, server } from 'vitest/browser';

// Classic WebDriver sizes the window, not the page, so add what its toolbars take.
const { width, height } = server.config.browser.viewport;
if (innerHeight < height) await page.viewport(width, 2 * height - innerHeight);
