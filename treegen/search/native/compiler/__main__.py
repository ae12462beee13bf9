"""Answer each line of standard input, which asks for a kernel, with a line that holds its machine code."""

import gc
import os
import pickle
import sys
import threading
import time
import traceback

from treegen.search.native.child import CODE, OTHER_SOURCE
from treegen.search.native.marks import code_name

_SECONDS_BETWEEN_SIGNS = 0.1

_replies = open(sys.stdout.fileno(), "wb", closefd=False)  # noqa: SIM115


def main() -> None:
    threading.Thread(target=_give_signs_of_life, daemon=True).start()
    gc.set_threshold(500_000, 50, 50)  # numba makes millions of objects that live for ever.
    from treegen.search.native.compiler.entry import machine_code

    for request in sys.stdin:
        kernel, signature, name = pickle.loads(bytes.fromhex(request))
        if code_name(kernel, signature) == name:
            _reply(CODE + machine_code(kernel, signature).hex().encode())
        else:
            _reply(OTHER_SOURCE)


def _give_signs_of_life() -> None:
    """These find out that the parent has gone, however it went. On Windows they also let it notice Ctrl-C."""
    while True:
        _reply(b"")
        time.sleep(_SECONDS_BETWEEN_SIGNS)


def _reply(line: bytes) -> None:
    try:
        _replies.write(b"\n" + line + b"\n")
        _replies.flush()
    except OSError:
        os._exit(0)


try:
    main()
except Exception:
    _reply(traceback.format_exc().encode(errors="replace"))
finally:
    os._exit(0)  # Tidying numba's objects away would take a while.
