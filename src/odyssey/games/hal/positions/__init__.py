"""Reading a position: its shape (`schema`), where everything goes (`building`) and a turn in progress (`pending`)."""
