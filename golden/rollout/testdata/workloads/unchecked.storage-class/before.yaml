# The rules of this kind are not modelled.
children: [storageclass]
to: {storageclass: {provisioner: example.com/ssd}}
