import sys

from moonstep.cli import main

sys.exit(main())
