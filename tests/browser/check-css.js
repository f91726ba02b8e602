// Fails on CSS that a supported browser would drop, in the style sheets and in the components' stylist blocks.
import { readFile, readdir } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import eslintCss from "@eslint/css";
import autoprefixer from "autoprefixer";
import { Linter } from "eslint";
import postcss from "postcss";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const { browserslist } = JSON.parse(await readFile(here("package.json"), "utf8"));

/** The browsers in package.json have all that Baseline dates to 2022 or before. */
const BASELINE = {
  available: 2022,
  // These are prefixed, or are niceties that a browser can do without.
  allowProperties: [
    "accent-color", "forced-color-adjust", "overflow-anchor", "overscroll-behavior", "print-color-adjust", "resize", "user-select",
    // Only its rounded corners are newer.
    "outline",
  ],
  // Without it, a printed page has the browser's own margins.
  allowAtRules: ["page"],
  // stylist flattens the first. iOS lacks the second, and its own selection can be seen through.
  allowSelectors: ["nesting", "selection"],
};

async function* sheets() {
  for (const folder of ["static", "src/app"]) {
    for (const name of await readdir(here(`../../${folder}`), { recursive: true })) {
      if (!/\.(css|rs)$/.test(name)) continue;
      const text = await readFile(here(`../../${folder}/${name}`), "utf8");
      if (name.endsWith(".css")) yield [name, text];
      for (const [, raw, plain] of text.matchAll(/(?:use_style|css)!\(\s*(?:r#"(.*?)"#|"(.*?)")/gs)) {
        // A query that the Rust fills in is checked in the shell's sheet, or is a plain width.
        const css = (raw ?? plain).replaceAll(/\$\{\w+\}/g, "(min-width: 1px)");
        // The parser does not expect a keyframe's percentages inside another rule.
        yield [name, `.component { ${css.replaceAll(/\d+%(, \d+%)* \{/g, "to {")} }`];
      }
    }
  }
}

async function faultsOf(css) {
  const config = { plugins: { css: eslintCss }, language: "css/css", rules: { "css/use-baseline": ["error", BASELINE] } };
  const tooNew = new Linter().verify(css, config).map(({ message }) => message);
  const prefixed = await postcss(autoprefixer({ overrideBrowserslist: browserslist, remove: false })).process(css, { from: undefined });
  const prefixes = (text) => text.match(/-(webkit|moz)-[\w-]+/g) ?? [];
  const missing = prefixes(prefixed.css).length > prefixes(css).length ? [`needs all of ${[...new Set(prefixes(prefixed.css))].join(", ")}`] : [];
  return [...tooNew, ...missing];
}

for (const tooNew of ["width: round(1px, 1px)", "color: light-dark(red, blue)", "user-select: none", "print-color-adjust: exact"]) {
  if ((await faultsOf(`a { ${tooNew}; }`)).length === 0) throw new Error(`The check itself is broken: it passes ${tooNew}.`);
}
for await (const [name, css] of sheets()) {
  for (const fault of await faultsOf(css)) {
    console.error(`${name}: ${fault}`);
    process.exitCode = 1;
  }
}
