"""Alembic's folder. Migrations only go forward: a back-up is the way back."""
