"""The attack step."""
