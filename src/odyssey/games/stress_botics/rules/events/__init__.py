"""The log: the rules write notes with `log`, and `facts` turns them into the declared events."""
