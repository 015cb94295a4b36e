"""Drives one game through the reset/step environment, with random picks where a model would go.

    python3 examples/learner.py node packages/sim/dist/cli.js env --factions base --players 2 --turns 3
"""

import json
import random
import subprocess
import sys

env = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def ask(**request):
    print(json.dumps(request), file=env.stdin, flush=True)
    return json.loads(env.stdout.readline())


spec = json.loads(env.stdout.readline())
print(f"{spec['observationSize']} numbers in, {spec['maskSize']} tokens out")

random.seed(1)
step = ask(type="reset", seed="first")
while not step["done"]:
    legal = [token for token, allowed in enumerate(step["mask"]) if allowed]
    step = ask(type="step", token=random.choice(legal))

print(f"Reward {step['reward']} as {step['info']['seat']}: {step['info']['result']}")
env.stdin.close()
sys.exit(env.wait())
