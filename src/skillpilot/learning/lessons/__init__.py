"""How a goal is ended, assumed and reviewed, and the detours that interrupt it."""
