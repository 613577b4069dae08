// eslint-disable-next-line no-restricted-imports -- Turbopack does not find a .tsx file by a .js name.
export { App as default } from '../src/app';
