"""`python -m lungomare.builder` builds the site; given a folder, one there that reloads."""

import sys
from pathlib import Path

from lungomare.builder.node import BuildError
from lungomare.builder.site import build

try:
    if len(sys.argv) > 1:
        build(Path(sys.argv[1]), dev=True)
    else:
        build()
except BuildError as error:
    sys.exit(str(error))
