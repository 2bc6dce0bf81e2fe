"""What the Gymnasium, PettingZoo and OpenSpiel adapters share. It knows no game."""
