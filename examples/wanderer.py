"""A bot in plain Python: it fills in a random legal action, one field at a time.

    pnpm arrakis match "exec:python3 examples/wanderer.py" random --pairs 5
"""

import json
import random
import sys
from collections import Counter


def some_value(choices, rng):
    """A value within the field's bounds. If the farm cannot use it, it asks for the same field again."""
    kind = choices["kind"]
    if kind == "one":
        return rng.choice(choices["options"])
    if kind == "number":
        steps = round((choices["max"] - choices["min"]) / choices["step"])  # A dial moves in halves.
        return choices["min"] + choices["step"] * rng.randint(0, steps)
    if kind == "some":
        return rng.sample(choices["options"], rng.randint(choices["min"], choices["max"]))
    if kind == "allocation":
        units = [bucket["key"] for bucket in choices["buckets"] for _ in range(bucket["max"])]
        return Counter(rng.sample(units, rng.randint(choices["min"], choices["max"])))
    if kind == "path":
        if choices["canEnd"]:
            return choices["soFar"]
        return {"soFar": choices["soFar"] + [rng.choice(choices["options"])]}
    return "Peace"


def main():
    rng = random.Random()
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "hello":
            answer = {"protocol": 1}
        elif message["type"] == "decide":
            # Seeding from the message makes every game repeatable.
            rng.seed(message["seed"])
            prompt = message["prompt"]
            answers = [name for name in prompt["actions"] if name not in prompt["optional"]]
            answer = {"partial": {"type": rng.choice(answers)}}
        elif message["choices"] is None:
            answer = {"action": message["partial"]}
        else:
            choices = message["choices"]
            answer = {"partial": {**message["partial"], choices["field"]: some_value(choices, rng)}}
        print(json.dumps(answer), flush=True)


main()
