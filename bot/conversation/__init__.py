"""Turn-taking, history and the one reply pipeline. Nothing here knows Discord."""
