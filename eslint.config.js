import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.*', 'test/**'];

const withExtension = {
  regex: String.raw`^\.{1,2}/(.*/)?[^./]*$`,
  message: 'Relative imports end in .js.',
};
const noPeers = {
  regex: '^(three|postprocessing|pixi[^/]*|gl-react[^/]*|@react-three|@pixi|@paper-design|@vfx-js)(/|$)',
  message: 'Only packages/bench depends on peers.',
};
const noReact = {
  regex: String.raw`^(react|react-dom|undula)(/|$)|/react/src/`,
  message: 'The engine imports no React.',
};
const coreByItsEntry = {
  regex: String.raw`(^|/)core/(?!src/index\.js$)|^@undula/`,
  message: 'Import the engine through core/src/index.js.',
};
const publicApiOnly = {
  regex: '(^|/)packages/',
  message: "Stories and examples import from 'undula'.",
};

/**
 * @param {object[]} patterns
 * @returns {import('eslint').Linter.RulesRecord}
 */
const restrictImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

const noGlCalls = [
  'CallExpression[callee.object.name="gl"]',
  'CallExpression[callee.object.property.name="gl"]',
  'CallExpression[callee.property.name="getContext"][arguments.0.value=/webgl/]',
].map((selector) => ({ selector, message: 'GL calls belong in packages/core.' }));

export default defineConfig(
  globalIgnores(['**/dist', '**/.next', '**/next-env.d.ts', 'storybook-static']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    plugins: { 'react-hooks': { rules: reactHooks.rules } },
    rules: {
      ...restrictImports(withExtension, noPeers),
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'max-len': ['error', { code: 120, ignoreUrls: true }],
      'max-lines': ['error', 400],
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['packages/core/**'], rules: restrictImports(withExtension, noPeers, noReact) },
  {
    files: ['packages/react/**'],
    ignores: TESTS,
    rules: {
      ...restrictImports(withExtension, noPeers, coreByItsEntry),
      'no-restricted-syntax': ['error', ...noGlCalls],
    },
  },
  { files: ['packages/bench/**'], rules: restrictImports(withExtension) },
  { files: ['stories/**'], rules: restrictImports(withExtension, noPeers, publicApiOnly) },
  { files: ['examples/**'], rules: restrictImports(noPeers, publicApiOnly) },
  {
    files: TESTS,
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression[object.name=/^(it|test|describe)$/][property.name=/^(only|skip|todo)$/]',
          message: 'Every test runs.',
        },
      ],
    },
  },
);
