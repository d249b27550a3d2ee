# A second cache is started, and read.
to: [second-cache]
