"""One file a stage. `filters.chains` puts them in order."""
