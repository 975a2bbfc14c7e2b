import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  ...typescript.configs.recommended,
  {
    files: ["app/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": "error" },
  },
  {
    files: ["tests/**", "bench/**", "scripts/**", "app/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
