"""A grown-up's account, and the ways into it."""

__all__ = ["accounts", "invitations", "passwords", "recovery", "sent_forms", "sessions"]
