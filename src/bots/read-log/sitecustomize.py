"""Python runs this before a program that is on trial for a ladder. It logs each file that the program reads."""
import importlib.util
import os
import sys

log = os.open(os.environ["UNO_ARENA_READ_LOG"], os.O_WRONLY | os.O_APPEND)
here = os.path.dirname(__file__)
own_library = os.path.dirname(os.__file__) + os.sep


def note(event, details):
    if event != "open" or isinstance(details[0], int) or details[2] & (os.O_WRONLY | os.O_RDWR):
        return
    path = os.path.abspath(os.fsdecode(details[0]))
    if path.endswith(".pyc") and "__pycache__" in path:
        path = importlib.util.source_from_cache(path)
    if "site-packages" in path or not path.startswith(own_library):
        os.write(log, os.fsencode(path) + b"\n")


# This file hides any that the installation has under the same name.
sys.path.remove(here)
this = sys.modules.pop("sitecustomize")
try:
    import sitecustomize
except ImportError:
    sys.modules["sitecustomize"] = this
sys.addaudithook(note)
