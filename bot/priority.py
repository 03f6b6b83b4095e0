"""The place of the running task's work in a local engine's queue.

These are context variables so that they reach the queue through any host and engine, and cost nothing on a server,
which has no queue here.
"""

from contextvars import ContextVar

# Among work that is equally urgent, the lowest goes first, and the highest is dropped first.
RANK: ContextVar[float] = ContextVar("rank", default=0.0)
# Spare work is refused unless the engine is idle, and its task is cancelled as soon as other work comes.
IS_SPARE: ContextVar[bool] = ContextVar("is_spare", default=False)
