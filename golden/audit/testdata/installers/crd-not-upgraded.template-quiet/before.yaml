# Among the templates a CRD is upgraded.
to: [{file: widgets, replace: ["size: {type: integer}", "{size: {type: integer}, color: {type: string}}"]}]
