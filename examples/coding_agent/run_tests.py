"""Run `tests.json` on `shop.py`, in the current folder.

To run whatever a model writes would be to give it a shell. So `shop.py` may hold only plain arithmetic:
no import, attribute, loop or power, and no built-in function but a few.
"""

import ast
import json
from pathlib import Path

BUILT_INS = {function.__name__: function for function in (abs, divmod, float, int, max, min, round)}
ALLOWED = (
    *(ast.Module, ast.FunctionDef, ast.arguments, ast.arg, ast.Return, ast.If, ast.Assign, ast.AugAssign),
    *(ast.Expr, ast.Call, ast.Name, ast.Constant, ast.Tuple, ast.IfExp, ast.Compare, ast.expr_context),
    *(ast.BinOp, ast.BoolOp, ast.UnaryOp, ast.boolop, ast.unaryop, ast.cmpop),
    *(ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod),
)


def load(source):
    tree = ast.parse(source, "shop.py")
    for node in ast.walk(tree):
        if not isinstance(node, ALLOWED):
            raise SystemExit(f"shop.py may hold only plain arithmetic, and has {type(node).__name__}")
    functions = {"__builtins__": BUILT_INS}
    exec(compile(tree, "shop.py", "exec"), functions)
    return functions


def main():
    functions = load(Path("shop.py").read_text(encoding="utf-8"))
    for test in json.loads(Path("tests.json").read_text(encoding="utf-8")):
        name, arguments, expected = test["function"], test["arguments"], test["expected"]
        call, got = f"{name}({', '.join(map(str, arguments))})", functions[name](*arguments)
        print(f"PASS {call}" if got == expected else f"FAIL {call}: expected {expected}, got {got}")


if __name__ == "__main__":
    main()
