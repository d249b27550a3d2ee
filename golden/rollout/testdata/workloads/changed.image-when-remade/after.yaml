warning:
- 'App demo/shop: recreate children (after): spec.template.spec.containers[0].image: Deployment demo/web goes from "example.com/web:1" to "example.com/web:2" when it is made again. Remedy: ForChange. [changed]'
