"""What the engines that run in this process share: model files, cores and a queue."""
