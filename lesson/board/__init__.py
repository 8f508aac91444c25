"""What the ledger page shows, prepared in Python so that the browser only looks it up."""
