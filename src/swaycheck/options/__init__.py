"""Every option is declared once. Flags, Python's keyword arguments and study files are derived from that.

`swaycheck --help` imports this package, so it imports nothing slow until options are checked or used.
"""

from swaycheck.options.declaring import Options, method_typed_as, option, typed_as
from swaycheck.options.groups import RunOptions

__all__ = ["Options", "RunOptions", "method_typed_as", "option", "typed_as"]
