"""Her way through the app: her next step, her sitting, her friends, her home and her castle."""
