"""From a run to what is seen: the layout, the scene that the player plays, and still pictures."""
