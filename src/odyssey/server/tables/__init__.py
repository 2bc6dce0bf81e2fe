"""Tables. A `Table` is one stored version; a change is made on a `Draft`; the `Hall` stores it, then announces it."""
