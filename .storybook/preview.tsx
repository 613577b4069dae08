import type { Preview } from '@storybook/react-vite';
import '../stories/kit/theme.css';

const preview: Preview = {
  globalTypes: {
    theme: {
      description: 'Colour theme',
      toolbar: {
        icon: 'contrast',
        dynamicTitle: true,
        items: [
          { value: 'system', title: 'System theme' },
          { value: 'light', title: 'Light' },
          { value: 'dark', title: 'Dark' },
        ],
      },
    },
  },
  initialGlobals: { theme: 'system' },
  decorators: [
    (Story, { globals }) => {
      document.documentElement.dataset.theme = globals.theme;
      return <Story />;
    },
  ],
  parameters: {
    layout: 'padded',
    backgrounds: { disable: true },
    controls: { expanded: true, disableSaveFromUI: true },
    // Storybook opens on the first story.
    options: { storySort: { order: ['Ripple', 'Kernels', 'Sources', 'Filters', 'Textures', '*', 'Reference'] } },
  },
};

export default preview;
