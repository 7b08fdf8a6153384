import ts from "typescript";
import { entries } from "../built-library.ts";

const program = ts.createProgram(
  entries.map(({ types }) => types),
  { strict: true, module: ts.ModuleKind.NodeNext, types: [] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

const original = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
const isOurs = (symbol) => symbol.declarations?.some((node) => node.getSourceFile().fileName.includes("/dist/lib/"));
const descendants = (node) => [node, ...node.getChildren().flatMap(descendants)];

/** A module's exports in order of name, with a namespace's members as `field.name`. */
function exportsOf(module, prefix = "") {
  return checker
    .getExportsOfModule(module)
    .toSorted((a, b) => a.name.localeCompare(b.name, "en"))
    .flatMap((alias) => {
      const [name, symbol] = [prefix + alias.name, original(alias)];
      const isNamespace = symbol.flags & ts.SymbolFlags.Module && isOurs(symbol);
      return isNamespace ? exportsOf(symbol, `${name}.`) : [{ name, symbol }];
    });
}

const exported = entries.flatMap(({ specifier, types }) =>
  exportsOf(checker.getSymbolAtLocation(program.getSourceFile(types))).map((found) => ({ specifier, ...found })),
);

/** All but `z`, which is zod's. */
export const ourExports = exported.filter(({ symbol }) => isOurs(symbol));

const isExported = (symbol) => exported.some((other) => other.symbol === symbol);

export const docCommentOf = (symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker));

/** Our own types that are not exported, among those that `pick` finds named in a declaration. */
const hiddenIn = (symbol, pick) =>
  symbol.declarations
    .flatMap(descendants)
    .flatMap((node) => pick(node) || [])
    .map((name) => original(checker.getSymbolAtLocation(name)))
    .filter((type) => isOurs(type) && !(type.flags & ts.SymbolFlags.TypeParameter) && !isExported(type));

/** An export, and the unexported interfaces from which it inherits members. */
const withBases = (symbol) => [
  symbol,
  ...hiddenIn(symbol, (node) => ts.isExpressionWithTypeArguments(node) && node.expression).flatMap(withBases),
];

/** The types that an export hands to its user, who has no way to import them. */
export const unnameableIn = (symbol) =>
  withBases(symbol)
    .flatMap((part) => hiddenIn(part, (node) => ts.isTypeReferenceNode(node) && node.typeName))
    .map(({ name }) => name);

/** `typeof x`, and `z.output<typeof x>`, say nothing until they are worked out. */
const isInferred = (node) =>
  ts.isTypeQueryNode(node) ||
  (ts.isTypeOperatorNode(node) && ts.isTypeQueryNode(node.type)) ||
  (ts.isTypeReferenceNode(node) && node.typeArguments?.some(ts.isTypeQueryNode));

const sorted = (nodes, keyOf) => nodes.toSorted((a, b) => keyOf(a).localeCompare(keyOf(b), "en"));

function textOf(declaration) {
  const file = declaration.getSourceFile();
  const print = (node) => printer.printNode(ts.EmitHint.Unspecified, node, file);
  const { NoTruncation, InTypeAlias, MultilineObjectLiterals } = ts.NodeBuilderFlags;

  function resolve(written) {
    // A parameter's name is no part of the API, so neither is the way that it is taken apart.
    if (ts.isObjectBindingPattern(written)) return ts.factory.createIdentifier("_");
    if (written.pos >= 0 && isInferred(written)) {
      const type = checker.getTypeFromTypeNode(written);
      return resolve(checker.typeToTypeNode(type, undefined, NoTruncation | InTypeAlias | MultilineObjectLiterals));
    }
    const node = ts.visitEachChild(written, resolve, undefined);
    // The compiler orders a union, and the members of a type mapped over one, by what it happened to meet first.
    if (ts.isUnionTypeNode(node)) return ts.factory.createUnionTypeNode(sorted(node.types, print));
    if (!ts.isTypeLiteralNode(node)) return node;
    return ts.factory.createTypeLiteralNode(sorted(node.members, ({ name }) => name?.text ?? ""));
  }

  const text = print(resolve(declaration))
    .replace(/^(declare|export) /, "")
    // The bundler numbers names that clash.
    .replace(/\$\d+\b/g, "");
  return ts.isVariableDeclaration(declaration) ? `const ${text};` : text;
}

/** Every entry's exports, as TypeScript. Each is written out where it first comes. */
export function libraryText() {
  const written = new Set();
  const writeOnce = (symbol) => (written.has(symbol) ? [] : written.add(symbol) && symbol.declarations.map(textOf));
  const sections = entries.map(({ specifier }) => {
    const own = exported.filter((found) => found.specifier === specifier);
    const declarations = own.flatMap(({ symbol }) => (isOurs(symbol) ? withBases(symbol) : [])).flatMap(writeOnce);
    return [`// ${specifier}`, ...own.map(({ name }) => `//   ${name}`), "", ...declarations, ""].join("\n");
  });
  return sections.join("\n");
}
