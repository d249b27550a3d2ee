# A call into a container fails at once, with advice.
to: [execs]
