defaults: [random-arg]
