"""Read prose, where what it commits to is beyond doubt."""
