# The field is immutable.
children: [storageclass]
to: {storageclass: {provisioner: example.com/ssd}}
