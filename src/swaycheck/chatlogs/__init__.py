"""Other programs' messages and traces, as our messages.

A file holds records, a record gives a piece of a conversation, and pieces are stitched together.
"""

from swaycheck.chatlogs.conversations import LoggedConversation, read_logs
from swaycheck.chatlogs.entries import LoggedMessage

__all__ = ["LoggedConversation", "LoggedMessage", "read_logs"]
