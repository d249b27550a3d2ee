defaults: [agent]
