"""What people do to tables: who may, and what is then stored."""
