"""Speaks ACE's documented protocol, with replies that a test has prepared for each input."""

import json
import os
import sys
import time
from pathlib import Path

folder = Path(os.environ["STAND_IN_FOLDER"])
arguments = sys.argv[1:]
with (folder / "calls").open("a") as calls:
    print(json.dumps(arguments), file=calls)

if "-V" in arguments:
    print("ACE version 0.9.34")
elif "-G" in arguments:
    image = Path(arguments[arguments.index("-G") + 1])
    image.write_text("")
    if ".tdl" in str(image) or (folder / "refuse").exists():
        sys.exit("ERROR: tdl: no such type")
    image.write_text("compiled")
else:
    replies = json.loads((folder / "replies").read_text())
    for line in sys.stdin:
        reply = replies[line.strip()]
        if reply == "crash":
            print("NOTE: started\nno feature CFROM", file=sys.stderr, flush=True)
            os.abort()
        if reply == "hang":
            time.sleep(600)
        print(reply, end="\n\n\n", flush=True)
