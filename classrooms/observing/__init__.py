"""What the teacher sees with her own eyes. None of it is in a log, so no screen is ever sent it."""
