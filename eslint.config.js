import js from '@eslint/js';
import globals from 'globals';

export default [
    { ignores: ['build*/', '.deps/'] },
    js.configs.recommended,
    {
        languageOptions: { globals: globals.browser },
        rules: {
            eqeqeq: 'error',
            'max-len': ['error', 120],
            'no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
            'no-var': 'error',
            'prefer-const': 'error',
        },
    },
    { files: ['tests/**'], languageOptions: { globals: globals.node } },
];
