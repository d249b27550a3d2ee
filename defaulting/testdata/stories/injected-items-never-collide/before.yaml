# The new proxy takes agent's position, so agent must give up its port.
steps:
- install: {defaults: [agent, item-port]}
- force-apply: {items: [{name: c}, {name: b}], size: 1}
- install: {defaults: [sidecar, agent, env, sort-items, item-port]}
- force-apply: {items: [{name: c}, {name: b}], size: 1, version: "3"}
