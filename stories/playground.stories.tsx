import type { Meta, StoryObj } from '@storybook/react-vite';
import { Playground as App } from './playground/playground.js';

export default { title: 'Playground', parameters: { layout: 'fullscreen' } } satisfies Meta;

export const Playground: StoryObj = { render: () => <App /> };
