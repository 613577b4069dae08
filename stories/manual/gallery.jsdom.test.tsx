import { fireEvent, render, screen } from '@testing-library/react';
import * as kit from 'undula';
import { expect, test } from 'vitest';
import { Gallery } from './gallery.js';

const PLAIN_SOURCES = /^(Image|Video|Webcam|Pixel)Texture$/;

test('every filter and generated texture has a thumbnail that holds it, and can be searched for', () => {
  const { container } = render(<Gallery />);
  const effects = Object.entries<any>(kit)
    .filter(([name, { definition }]) => definition && /(Filter|Texture)$/.test(name) && !PLAIN_SOURCES.test(name))
    .map(([name]) => name);
  expect(effects).toEqual(expect.arrayContaining(['BlurFilter', 'FireTexture']));
  expect(effects.filter((name) => !container.querySelector(`a [data-undula="${name}"]`))).toEqual([]);

  fireEvent.change(screen.getByPlaceholderText('Find an effect'), { target: { value: 'HAMMERED glassfilter' } });
  expect(screen.getByText('Hammered Glass').getAttribute('href')).toBe('./?path=/story/filters-warp--hammered-glass');
  expect(screen.queryByText('Swirl')).toBeNull();
});
