import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import globals from "globals";
import ts from "typescript-eslint";

const useBackend = "Only src/backend/ talks to a server: add a call to its `Backend`.";
const useAddresses =
  "Make the page's addresses in src/addresses.ts, and a server's in src/backend/.";
const ADDRESS = String.raw`/^\u002F(api|tables|rules|gallery)\b/`;

export default [
  { ignores: ["src/api/schema.d.ts"] },
  js.configs.recommended,
  ...ts.configs.recommended,
  ...svelte.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ["src/**"],
    ignores: [
      "src/backend/{http,worker}/**",
      "src/addresses.ts",
      "src/alerts/serviceWorker.ts",
      "**/*.test.ts",
    ],
    rules: {
      "no-restricted-globals": [
        "error",
        ...["fetch", "WebSocket", "XMLHttpRequest", "EventSource"].map((name) => ({
          name,
          message: useBackend,
        })),
      ],
      "no-restricted-syntax": [
        "error",
        ...[
          `Literal[value=${ADDRESS}]`,
          `TemplateElement[value.raw=${ADDRESS}]`,
          String.raw`SvelteAttribute[key.name="href"] > SvelteLiteral:first-child[value=/^\u002F/]`,
        ].map((selector) => ({ selector, message: useAddresses })),
      ],
    },
  },
  {
    files: ["src/**"],
    ignores: ["src/ui/history.ts"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["assign", "replace"].map((property) => ({
          object: "location",
          property,
          message: "Use `leaveFor`, or a sheet that closes meanwhile can cancel the navigation.",
        })),
      ],
    },
  },
];
