"""Python loads this in each process that a test starts, so that a session without a seed gets a known one.

The web form, a revision and the example clients can't be given a seed.
"""

import random
import secrets

secrets.randbelow = random.Random(0).randrange
