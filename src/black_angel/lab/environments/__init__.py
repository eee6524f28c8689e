"""What the PettingZoo, Gymnasium and OpenSpiel adapters share."""
