import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The type checker knows better which names there are.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
];
