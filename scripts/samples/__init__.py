"""The simulated children of the two samples. Tests and benchmarks borrow them."""
