"""Sound, speech and notices. They hear what happens, and change nothing."""
