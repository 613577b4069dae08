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
    options: {
      storySort: {
        order: [
          'Playground',
          'Gallery',
          'Ripple',
          'Kernels',
          'Apps',
          'Course',
          'Filters',
          'Textures',
          '*',
          'Reference',
        ],
      },
    },
  },
};

export default preview;
