"""A quick bot in plain Python: it is sent only what changed in the parts that it reads, and bids by a rule of its own.

    pnpm arrakis match "exec:python3 examples/bidder.py" medium --pairs 50
"""

import json
import sys

HELLO = {"protocol": 1, "send": ["prompt.decision", "view.secrets.spice"], "changes": True}
TOP_BID = 4
SAVINGS = 3


def apply_changes(known, changes):
    """A JSON Patch, in place."""
    for change in changes:
        *parents, last = [key.replace("~1", "/").replace("~0", "~") for key in change["path"].split("/")[1:]]
        within = known
        for key in parents:
            within = within[int(key) if isinstance(within, list) else key]
        is_list = isinstance(within, list)
        place = int(last) if is_list else last
        if change["op"] == "remove":
            del within[place]
        elif change["op"] == "add" and is_list:
            within.insert(place, change["value"])
        else:
            within[place] = change["value"]


def main():
    known = {}
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "hello":
            answer = HELLO
        elif message["type"] == "decide":
            apply_changes(known, message["changes"])
            bidding = known["prompt"]["decision"] == "bidding/bid"
            answer = {"partial": {"type": "bid"}} if bidding else {"delegate": "medium"}
        else:
            amount = message["choices"]
            limit = min(TOP_BID, known["view"]["secrets"]["spice"] - SAVINGS)
            bids = amount["kind"] == "number" and amount["min"] <= limit
            answer = {"action": {"type": "bid", "amount": amount["min"]} if bids else {"type": "pass"}}
        print(json.dumps(answer), flush=True)


main()
