"""Read chat logs as they are. `scan` and `import` share this reader.

A file holds records, a record gives a piece of a conversation, and pieces are stitched together.
"""
