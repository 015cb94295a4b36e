"""One `arrakis env --vector` process, and the protocol that it speaks."""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

PROTOCOL = 1
# The command in a project that has installed Arrakis, and in a built checkout.
SCRIPTS = ("node_modules/arrakis/lib/arrakis.js", "packages/sim/dist/cli.js")
CLOSING_SECONDS = 5


class ArrakisError(RuntimeError):
    """Arrakis refused a request, could not be started, or has stopped."""


def find_command() -> list[str]:
    """The nearest Arrakis from the working folder upward, or else the one on the PATH."""
    here = Path.cwd()
    for folder in (here, *here.parents):
        for script in SCRIPTS:
            if (folder / script).is_file():
                return ["node", str(folder / script)]
    if found := shutil.which("arrakis"):
        return [found]
    raise ArrakisError(
        "Arrakis was not found. Work in a folder where it is installed or built (pnpm build:farm), "
        'or pass command=["node", "PATH/packages/sim/dist/cli.js"].'
    )


def flags_of(options: Mapping[str, Any]) -> list[str]:
    """`max_actions=100` becomes `--max-actions=100`. Arrakis itself checks the names and the values."""
    flags = []
    for name, value in options.items():
        # `from` is a keyword, so it is written `from_`.
        flag = "--" + name.rstrip("_").replace("_", "-")
        if value is True:
            flags.append(flag)
        elif isinstance(value, (list, tuple)):
            flags.append(f"{flag}={','.join(map(str, value))}")
        elif value is not None and value is not False:
            flags.append(f"{flag}={value}")
    return flags


class Connection:
    def __init__(self, command: Sequence[str] | str | None, options: Mapping[str, Any]) -> None:
        words = [command] if isinstance(command, str) else list(command or find_command())
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        try:
            self._process = subprocess.Popen([*words, "env", "--vector", *flags_of(options)], **pipes)
        except OSError as error:
            raise ArrakisError(f"Cannot start {words[0]}: {error.strerror}.") from error
        self.pid = self._process.pid
        self._last_words: deque[str] = deque(maxlen=20)
        self._listener = threading.Thread(target=self._pass_on_stderr, daemon=True)
        self._listener.start()
        self._in_step = True
        self.hello = self._read()
        if self.hello.get("protocol") != PROTOCOL:
            self.close()
            raise ArrakisError(f"Arrakis speaks protocol {self.hello.get('protocol')}, and this package {PROTOCOL}.")

    def ask(self, **request: Any) -> dict[str, Any]:
        """The answer, with its `arrays` by name."""
        if self._process.stdin.closed:
            raise ArrakisError("The environment is closed.")
        if not self._in_step:
            raise ArrakisError("An earlier call was interrupted before its answer. Make a new environment.")
        line = json.dumps(request).encode() + b"\n"
        self._in_step = False
        # If the process has gone, reading says why.
        with suppress(BrokenPipeError):
            self._process.stdin.write(line)
            self._process.stdin.flush()
        answer = self._read()
        self._in_step = True
        if answer["type"] == "error":
            raise ArrakisError(answer["message"])
        return answer

    def close(self) -> None:
        with suppress(BrokenPipeError):
            self._process.stdin.close()
        self._process.stdout.close()
        try:
            self._process.wait(CLOSING_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._listener.join(CLOSING_SECONDS)

    def _read(self) -> dict[str, Any]:
        line = self._process.stdout.readline()
        if not line.endswith(b"\n"):
            raise self._stopped()
        answer = json.loads(line)
        if "arrays" in answer:
            answer["arrays"] = self._read_arrays(answer["arrays"], answer["bytes"])
        return answer

    def _read_arrays(self, listing: list[dict[str, Any]], size: int) -> dict[str, np.ndarray]:
        # Fresh memory for each answer, since a learner keeps its observations.
        block = np.empty(size, np.uint8)
        if self._process.stdout.readinto(block) != size:
            raise self._stopped()
        arrays, offset = {}, 0
        for entry in listing:
            array = arrays[entry["name"]] = np.frombuffer(block, entry["type"], entry["length"], offset)
            offset += array.nbytes
        return arrays

    def _stopped(self) -> ArrakisError:
        self.close()
        status = f"Arrakis has stopped, with exit status {self._process.returncode}."
        return ArrakisError(f"{status} {''.join(self._last_words)}".strip())

    def _pass_on_stderr(self) -> None:
        with self._process.stderr as lines:
            for line in lines:
                self._last_words.append(line.decode(errors="replace"))
                sys.stderr.write(self._last_words[-1])
