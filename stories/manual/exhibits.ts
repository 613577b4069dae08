import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { storyNameFromExport, toId } from 'storybook/internal/csf';
import type { Described } from '../kit/controls.js';
import { referenceOf } from '../kit/reference.js';

/** A story that was made with `effectStory`. */
export interface Exhibit {
  group: string;
  name: string;
  component: string;
  description?: string;
  picture: ReactNode;
  /** The same with a filter switched off. */
  original: ReactNode;
  background?: string;
  storyUrl: string;
  referenceUrl?: string;
}

const files = import.meta.glob<Record<string, StoryObj> & { default: Meta }>(
  ['../**/*.stories.tsx', '!../{apps,manual,playground}/**', '!./**', '!../playground*'],
  { eager: true },
);

// Relative to the preview's frame, so that it holds under any sub-path.
const urlOf = (title: string, exportName: string) => `./?path=/story/${toId(title, storyNameFromExport(exportName))}`;

export const EXHIBITS: Exhibit[] = Object.values(files).flatMap(({ default: { title = '' }, ...stories }) =>
  Object.entries(stories).flatMap(([exportName, { name, args, parameters }]) => {
    if (!parameters?.effect) return [];
    const { name: component, role } = (parameters.effect as Described).definition;
    const reference = referenceOf(component);
    return {
      group: title.includes('/') ? title.replace('/', ': ') : 'Your own kernels, layers and code',
      name: name ?? storyNameFromExport(exportName),
      component,
      description: reference?.description,
      picture: parameters.picture(args),
      original: parameters.picture(role === 'filter' ? { ...args, enabled: false } : args),
      background: parameters.background,
      storyUrl: urlOf(title, exportName),
      referenceUrl: reference && urlOf(`Reference/${reference.group}`, component),
    };
  }),
);
