"""Discord itself: the voice connection and streamed messages."""
