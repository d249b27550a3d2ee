# The client is to wait until its cache has each of its writes.
to: [reads-its-writes]
