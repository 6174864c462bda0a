import type { Rule } from "eslint";
import type ts from "typescript";

interface Services {
  program: ts.Program;
  esTreeNodeToTSNodeMap: { get(node: object): ts.Node };
}

const ORDERING = new Set(["<", "<=", ">", ">="]);
const BY_INDEX = new Set(["length", "slice", "substring", "indexOf", "at", "padStart", "padEnd"]);

/**
 * Finds the MoonSharp hazards that need type information: comparing, measuring or slicing strings, and
 * spreading a value that may be undefined.
 */
export const typedHazards: Rule.RuleModule = {
  meta: {
    type: "problem",
    schema: [{ type: "object", properties: { allowIndexes: { type: "boolean" } } }],
    messages: {
      order: "MoonSharp orders strings by the computer's language. Order by a number.",
      index: "Lengths and indexes are bytes on wasmoon and UTF-16 on MoonSharp. Use `codePoints`.",
      spread: "MoonSharp drops all that follows a spread of `undefined`. Add `?? {}`.",
    },
  },
  create(context): Rule.RuleListener {
    const services = context.sourceCode.parserServices as Services;
    const checker = services.program.getTypeChecker();
    const [options] = context.options as [{ allowIndexes?: boolean }?];
    const typeOf = (node: object): ts.Type =>
      checker.getTypeAtLocation(services.esTreeNodeToTSNodeMap.get(node));
    const isString = (node: object): boolean =>
      checker.isTypeAssignableTo(checker.getNonNullableType(typeOf(node)), checker.getStringType());
    return {
      ObjectExpression({ properties }): void {
        for (const node of properties.slice(0, -1))
          if (
            node.type === "SpreadElement" &&
            checker.isTypeAssignableTo(checker.getUndefinedType(), typeOf(node.argument))
          )
            context.report({ node, messageId: "spread" });
      },
      BinaryExpression(node): void {
        if (ORDERING.has(node.operator) && isString(node.left)) context.report({ node, messageId: "order" });
      },
      MemberExpression(node): void {
        const byIndex =
          node.computed || (node.property.type === "Identifier" && BY_INDEX.has(node.property.name));
        if (byIndex && options?.allowIndexes !== true && isString(node.object)) {
          context.report({ node, messageId: "index" });
        }
      },
    };
  },
};
