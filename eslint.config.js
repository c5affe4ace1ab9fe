import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

// ttt_app/web/pages/modules.py rewrites imports and exports, and knows only their plainest forms.
const UNJOINABLE = {
  "Import by name, from a relative path, above all other code.": [
    "ImportDefaultSpecifier",
    "ImportSpecifier[imported.type='Literal']",
    "ImportDeclaration[source.value=/^[^.]/]",
    ":not(ImportDeclaration) ~ ImportDeclaration",
  ],
  "Write `export` before one plain constant, function or class.": [
    "ExportDefaultDeclaration",
    "ExportAllDeclaration",
    "ExportNamedDeclaration[declaration=null]",
    "ExportNamedDeclaration > [generator=true]",
    "ExportNamedDeclaration > [kind='let']",
    "ExportNamedDeclaration > [declarations.length>1]",
    "ExportNamedDeclaration > * > VariableDeclarator[id.type!='Identifier']",
  ],
  "This line of text would be taken for code.": ["TemplateElement[value.raw=/\\n(im|ex)port /]"],
};

export default [
  { ignores: [".venv", "static/vendor"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["static/**/*.js"],
    // The oldest browser, in package.json, is far older than the WebKit that the tests drive.
    plugins: { compat },
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    settings: { polyfills: ["document.fullscreenEnabled", "navigator.setAppBadge"] }, // pages ask first
    rules: {
      "compat/compat": "error",
      // The plugin does not see these, and tsconfig.json keeps out the language's own.
      "no-restricted-properties": [
        "error",
        ...["canParse", "checkVisibility", "showPopover"].map((property) => ({ property })),
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "StaticBlock", message: "Safari 16.0 has no static blocks." },
        {
          selector: "TemplateLiteral TemplateLiteral",
          message: "The minifier would drop the spaces from a template within a template.",
        },
        ...Object.entries(UNJOINABLE).flatMap(([message, selectors]) =>
          selectors.map((selector) => ({ selector, message })),
        ),
      ],
    },
  },
  { files: ["bench/**"], languageOptions: { globals: globals.node } },
];
