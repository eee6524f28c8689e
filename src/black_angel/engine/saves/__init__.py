"""Games as JSON, and back."""
