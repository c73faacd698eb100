import js from '@eslint/js';
import globals from 'globals';

/** Whatever would read text as markup. */
const MARKUP = ['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'srcdoc'];

export default [
  js.configs.recommended,
  {
    languageOptions: {globals: {...globals.browser, ...globals.serviceworker}},
    rules: {
      eqeqeq: ['error', 'always', {null: 'ignore'}],
      'no-eval': 'error',
      'no-implied-eval': 'error',
      'no-new-func': 'error',
      'no-restricted-properties': ['error', ...MARKUP.map((property) => ({property, message: 'Text stays text.'}))],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {files: ['tests/**'], languageOptions: {globals: globals.node}},
];
