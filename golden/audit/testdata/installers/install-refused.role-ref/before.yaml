# So is the role of a binding.
to: [{file: role, replace: [acme-manager, acme-controller]}, {file: binding, replace: [acme-manager, acme-controller]}]
