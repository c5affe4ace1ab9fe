// What the oldest browser, in package.json, would drop without a word.

// It loses only a nicety without these.
const HARMLESS = [
  "properties.-webkit-tap-highlight-color",
  "properties.resize",
  "properties.text-wrap",
  "selectors.fullscreen",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      { allow: { features: HARMLESS, partialImplementation: true, prefix: false } },
    ],
    // The plugin does not see these.
    "max-nesting-depth": 0,
    "function-disallowed-list": ["light-dark"],
    "declaration-property-value-disallowed-list": { "text-decoration": [/ /], "/./": [/\(from /] },
  },
};
