"""Speed, memory and accuracy, beside peers. docs/benchmarks.md has the commands and the figures."""

import bot  # noqa: F401  (it turns the libraries' telemetry off before a benchmark or a peer loads them)
