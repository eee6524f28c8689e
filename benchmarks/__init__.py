"""Speed and memory. `python -m benchmarks speed` and `python -m benchmarks bots` run them."""
