import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { sourceAlias } from '../tooling/lib/paths.js';
import { writeReferenceStories } from '../tooling/reference/stories.js';

const reference = await writeReferenceStories();

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../stories/**/*.@(mdx|stories.tsx)', { directory: reference, files: '*.stories.js' }],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
  viteFinal: (vite) => mergeConfig(vite, { resolve: { alias: sourceAlias }, build: { assetsInlineLimit: 0 } }),
};

export default config;
