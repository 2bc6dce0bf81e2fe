"""The log. The rules call `log`, which keeps a cheap note; `facts` makes the declared event if someone asks for it."""
