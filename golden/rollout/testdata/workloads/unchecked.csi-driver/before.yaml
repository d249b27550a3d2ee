# The rules of this kind are not modelled.
children: [csidriver]
to: {csidriver: {spec: {attachRequired: false}}}
