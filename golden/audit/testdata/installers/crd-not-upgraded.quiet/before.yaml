# A description decides nothing.
both: [{file: widgets, to: crds}]
to: [{file: widgets, replace: ["type: integer", "type: integer, description: How large."]}]
