class RuleError(Exception):
    """Something that the rules refuse."""


class Malformed(RuleError):
    """Data that is no set-up or action at all."""


class Illegal(RuleError):
    """A well-formed action that the position does not allow."""
