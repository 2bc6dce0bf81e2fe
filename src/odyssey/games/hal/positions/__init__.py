"""Reading a position: where everything goes (`building`), and a turn in progress (`pending`, `agenda`)."""
