// Lists what the given scripts and styles use that the oldest supported browsers lack.
// Reads {packages, browsers, sources: [{name, kind, text, edition}]} and prints a list, as JSON.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { packages, browsers, sources } = JSON.parse(readFileSync(0, "utf8"));
const require = createRequire(`${packages}/`);
const [acorn, cssTree, data] = ["acorn", "css-tree", "@mdn/browser-compat-data"].map(require);

// `feature` is an entry of MDN's data. One that it does not list passes.
function isLacking(feature, versions, prefix) {
  const support = feature?.__compat?.support;
  const serves = (entry, version) =>
    entry.version_added &&
    parseFloat(entry.version_added.replace("≤", "")) <= version &&
    !(parseFloat(entry.version_removed) <= version) &&
    !entry.flags &&
    !entry.alternative_name &&
    (!entry.prefix || entry.prefix === prefix);
  const lacks = ([name, version]) => ![support[name]].flat().some((entry) => serves(entry, version));
  return Boolean(support) && Object.entries(versions).some(lacks);
}

function byName(tree, found = new Map()) {
  for (const [key, feature] of Object.entries(tree)) {
    if (key === "__compat") continue;
    const name = key.replace(/_static$/, "");
    found.set(name, [...(found.get(name) ?? []), feature]);
    byName(feature, found);
  }
  return found;
}

const scriptNames = byName({ ...data.api, ...data.javascript.builtins });
const cssTypes = byName(data.css.types);
// A name says nothing of its object, so it counts only if it is too new on every object that has it.
const isAlwaysLacking = (names, name, versions) =>
  names.get(name)?.every((feature) => isLacking(feature, versions));

function checkScript({ text, kind, edition, versions = browsers }, report) {
  const tokens = [];
  acorn.parse(text, { ecmaVersion: edition, sourceType: kind, onToken: tokens });
  tokens.forEach(({ type, value }, index) => {
    const isMember = /\./.test(tokens[index - 1]?.type.label);
    const isApi = type.label === "name" && (isMember || /[A-Z]/.test(value));
    if (isApi && isAlwaysLacking(scriptNames, value, versions)) report(value);
    const looksBehind = type.label === "regexp" && /\(\?<[=!]/.test(value.pattern);
    const { lookbehind_assertion } = data.javascript.regular_expressions;
    if (looksBehind && isLacking(lookbehind_assertion, versions)) report("lookbehind");
  });
}

function checkStyle({ text }, report) {
  const { properties, selectors, "at-rules": atRules } = data.css;
  const check = (feature, name, prefix) => isLacking(feature, browsers, prefix) && report(name);
  const tree = cssTree.parse(text, {
    parseCustomProperty: true,
    onParseError: (error) => report(error.message),
  });
  cssTree.walk(tree, function (node) {
    const { type, name, property, unit } = node;
    if (type === "Atrule" && name === "supports") return this.skip;
    if (/^(Rule|Atrule|NestingSelector)$/.test(type) && this.rule) report("nesting");
    if (type === "Atrule") check(atRules[name], `@${name}`);
    if (type === "Feature") check(atRules.media[name], name);
    if (type === "Nth" && node.selector) check(selectors["nth-child"].of_syntax, "nth-child(of)");
    if (type.startsWith("Pseudo") && !name.startsWith("-")) check(selectors[name], `:${name}`);
    if (type === "Dimension") check(data.css.types.length[unit], unit);
    if (type === "Function" && isAlwaysLacking(cssTypes, name, browsers)) report(`${name}()`);
    if (type === "Identifier" && this.declaration) {
      check(properties[this.declaration.property]?.[name], `${this.declaration.property}: ${name}`);
    }
    if (type === "Declaration") {
      const hasTwin = this.block?.children.some((other) => other.property === `-webkit-${property}`);
      check(properties[property], property, hasTwin && "-webkit-");
    }
  });
}

const findings = sources.flatMap((source) => {
  const found = new Set();
  try {
    (source.kind === "style" ? checkStyle : checkScript)(source, (what) => found.add(what));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    found.add("syntax");
  }
  return [...found].map((what) => [source.name, what]);
});
console.log(JSON.stringify(findings));
