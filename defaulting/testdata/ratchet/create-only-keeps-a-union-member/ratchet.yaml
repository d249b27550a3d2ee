# Even then a union is not left empty.
defaults: [union]
createOnly: true
