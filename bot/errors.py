"""The failure that a person can fix."""


class UserError(Exception):
    """Its message names the cause and the remedy, and is shown as it is, with no traceback."""
