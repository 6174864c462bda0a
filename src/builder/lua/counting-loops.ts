// The compiler turns a counting loop into a while loop. Lua's numeric `for` costs half as much.
import ts from "typescript";
import * as lua from "typescript-to-lua";

function isAssignedIn(node: ts.Node, name: string): boolean {
  const isWritten = (each: ts.Node): boolean =>
    (ts.isIdentifier(each) && each.text === name) ||
    ((ts.isArrayLiteralExpression(each) || ts.isObjectLiteralExpression(each)) &&
      each.getText().includes(name));
  const isAssignment =
    ts.isBinaryExpression(node) &&
    node.operatorToken.kind >= ts.SyntaxKind.FirstAssignment &&
    node.operatorToken.kind <= ts.SyntaxKind.LastAssignment;
  if (isAssignment && isWritten(node.left)) return true;
  if ((ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) && isWritten(node.operand))
    return true;
  return node.forEachChild((child) => isAssignedIn(child, name)) === true;
}

/** Lua evaluates a loop's limit only once, so the limit must be a constant. */
function isConstant(end: ts.Expression, checker: ts.TypeChecker): boolean {
  const declaration = ts.isIdentifier(end) ? checker.getSymbolAtLocation(end)?.valueDeclaration : undefined;
  return declaration !== undefined && (ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const) !== 0;
}

/** Whether a loop counts from 0 while below a limit, or from 1 up to one. */
function countsUp(
  { initializer, condition, incrementor, statement }: ts.ForStatement,
  checker: ts.TypeChecker,
): boolean {
  if (initializer === undefined || condition === undefined || !ts.isBinaryExpression(condition)) return false;
  const counter = condition.left.getText();
  const head = `${initializer.getText()} ${condition.operatorToken.getText()}`;
  return (
    [`let ${counter} = 0 <`, `let ${counter} = 1 <=`].includes(head) &&
    incrementor?.getText() === `${counter}++` &&
    isConstant(condition.right, checker) &&
    !isAssignedIn(statement, counter)
  );
}

export const countingLoop: lua.FunctionVisitor<ts.ForStatement> = (node, context) => {
  const compiled = context.superTransformStatements(node);
  const [block] = compiled;
  const loop = block !== undefined && lua.isDoStatement(block) ? block.statements[1] : undefined;
  if (loop === undefined || !lua.isWhileStatement(loop) || !countsUp(node, context.checker)) return compiled;
  const { left, right, operator } = loop.condition as lua.BinaryExpression;
  const body = lua.createBlock(loop.body.statements.slice(0, -1));
  if (operator === lua.SyntaxKind.LessEqualOperator)
    return lua.createForStatement(
      body,
      left as lua.Identifier,
      lua.createNumericLiteral(1),
      right,
      undefined,
      node,
    );
  // The limit may be fractional, so it is rounded up before 1 is subtracted.
  const ceil = lua.createTableIndexExpression(lua.createIdentifier("math"), lua.createStringLiteral("ceil"));
  const last = lua.createBinaryExpression(
    lua.createCallExpression(ceil, [right]),
    lua.createNumericLiteral(1),
    lua.SyntaxKind.SubtractionOperator,
  );
  return lua.createForStatement(
    body,
    left as lua.Identifier,
    lua.createNumericLiteral(0),
    last,
    undefined,
    node,
  );
};
