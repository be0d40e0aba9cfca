"""Finds what there is to translate, and keeps the catalogs in step with it."""
