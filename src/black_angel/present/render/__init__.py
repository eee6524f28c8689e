"""A view as text or as a picture. Nothing here reads more than the view, so no secret can show."""
