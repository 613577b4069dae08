import type { Meta, StoryObj } from '@storybook/react-vite';
import { Gallery } from './gallery.js';

export default { title: 'Gallery' } satisfies Meta;

export const EveryEffect: StoryObj = { name: 'Gallery', render: () => <Gallery /> };
