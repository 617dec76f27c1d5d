"""PostgreSQL, which any number of servers may share. Imported only when --db asks for it."""
