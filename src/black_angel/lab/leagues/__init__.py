"""Round robins on paired deals, and the ratings that they give."""
