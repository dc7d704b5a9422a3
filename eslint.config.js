// Holds the scripts to the oldest browsers, which package.json lists. tsc checks all the rest.

import compat from "eslint-plugin-compat";

export default [
  { ignores: [".*/", "build/", "dist/"] },
  {
    ...compat.configs["flat/recommended"],
    files: ["**/static/**/*.js"],
    settings: { lintAllEsApis: true },
  },
  { files: ["**/static/**/*.js"], languageOptions: { ecmaVersion: 2021 } },
  { files: ["**/too-old.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
