# Helm leaves the old CRD.
both: [{file: widgets, to: crds}]
to: [{file: widgets, replace: ["size: {type: integer}", "{size: {type: integer}, color: {type: string}}"]}]
