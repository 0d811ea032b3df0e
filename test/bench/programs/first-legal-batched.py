"""python3 first-legal-batched.py [FIELD...]"""

import json
import sys

print(json.dumps({"protocol": 2, "fields": sys.argv[1:]}), flush=True)
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "batch":
        print(json.dumps([decision["legal"][0] for decision in message["decisions"]]), flush=True)
