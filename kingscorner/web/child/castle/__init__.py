"""Her castle: where its pieces stand, its picture, what Owl says of it, and her pick."""
