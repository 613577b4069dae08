import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

const isDark = matchMedia('(prefers-color-scheme: dark)').matches;

// Storybook would open on the first story, which is the playground.
if (!location.search) history.replaceState(null, '', '?path=/story/ripple--video');

addons.setConfig({
  theme: create({
    base: isDark ? 'dark' : 'light',
    brandTitle: 'Undula',
    fontBase: 'Inter, system-ui, sans-serif',
    appPreviewBg: isDark ? '#0c0e14' : '#fafaf9',
  }),
  // A picture is wide and a list of controls is long, so they sit side by side.
  layout: { panelPosition: 'right', rightPanelWidth: 360, navSize: 240 },
  // These have controls of their own, and need the room.
  layoutCustomisations: {
    showPanel: ({ storyId = '' }, isShown) => isShown && !/^(playground|gallery|apps)--/.test(storyId),
  },
  // Zooming only stretches a canvas's pixels, and Storybook's tool for it logs a warning.
  toolbar: { zoom: { hidden: true } },
  sidebar: { collapsedRoots: ['reference'] },
});
