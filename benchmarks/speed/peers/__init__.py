"""The systems that spanfill is compared with. Each imports its library only when it is used."""
