# The release leans on a role that it does not ship.
to: [roles, foreign-role]
