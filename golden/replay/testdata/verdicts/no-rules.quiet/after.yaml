audit unjudged:
- 'The webhook "fill-nothing.example.com" of "fill-nothing" ships with no rules, so there is no telling which requests it will get. The earlier release has this too. Remedy: ForRulelessWebhook. [unchecked]'
audit warnings:
- 'v2: spec.a: The storage version v1 lacks the field, so it is lost unless the conversion webhook moves or keeps it. The earlier release has this too. Remedy: ForUntestedConversion. [not-stored]'
- 'v2: spec.b: The storage version v1 lacks the field, so it is lost unless the conversion webhook moves or keeps it. The earlier release has this too. Remedy: ForUntestedConversion. [not-stored]'
replay unjudged:
- 'get (after): The outcome at v2 depends on the conversion webhook of widgets.example.com, and release 2 has no handler. Remedy: ForSkippedWebhook. [unchecked]'
