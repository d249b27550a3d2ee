# The rules of this kind are not modelled.
children: [priorityclass]
to: {priorityclass: {value: 20}}
