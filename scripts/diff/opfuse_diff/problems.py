"""The reasons for which something is not compared.  Their messages are for the user."""


class Failed(Exception):
    """Something is broken.  The other entries go on, and the exit status tells."""


class Skipped(Exception):
    """Nothing is broken, but opfuse has no part in this entry."""


class Unusable(Exception):
    """The run as a whole cannot start."""
