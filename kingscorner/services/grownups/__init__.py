"""A grown-up's account, and the ways into it."""

__all__ = ["accounts", "invitations", "passwords", "sent_forms", "sessions"]
