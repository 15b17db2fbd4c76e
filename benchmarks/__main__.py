"""python -m benchmarks [NAME...]"""

import sys
from importlib import import_module

NAMES = ("speed", "steps", "campaigns", "app", "site", "pages", "danger", "classes", "levels", "limits")

asked, sys.argv[1:] = sys.argv[1:] or NAMES, []
if unknown := set(asked) - set(NAMES):
    sys.exit(f"There is no benchmark {', '.join(unknown)}. Choose from: {', '.join(NAMES)}.")
for name in asked:
    print(f"\n## {name}\n", flush=True)
    import_module(f"benchmarks.{name}").main()
