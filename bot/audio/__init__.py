"""Sound as arrays: resampling, Opus, voice activity and the playout queue."""
