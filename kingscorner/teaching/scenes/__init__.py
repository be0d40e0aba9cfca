"""What a screen shows to one viewer. A game's, a count's and a job's scenes build on these."""
