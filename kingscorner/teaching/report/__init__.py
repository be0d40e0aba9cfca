"""What her record tells a grown-up: how she is doing, and what would help."""
