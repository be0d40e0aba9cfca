"""Text that each reader gets in her own language. See docs/languages.md."""

__all__ = ["catalogs", "formats", "text"]
