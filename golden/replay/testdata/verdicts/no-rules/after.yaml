audit warnings:
- 'v2: spec.a: The storage version v1 lacks the field, so it is lost unless the conversion webhook moves or keeps it. The earlier release has this too. Remedy: ForUntestedConversion. [not-stored]'
- 'v2: spec.b: The storage version v1 lacks the field, so it is lost unless the conversion webhook moves or keeps it. The earlier release has this too. Remedy: ForUntestedConversion. [not-stored]'
- 'v1: spec.c: v2 lacks the field and no mutating webhook sees an UPDATE there, so unless conversion renames it, a replace through v2 wipes it. The earlier release has this too. Remedy: ForReplaceThatWipes. [replace-wipes]'
- 'v2: spec.a: v1 lacks the field and no mutating webhook sees an UPDATE there, so unless conversion renames it, a replace through v1 wipes it. The earlier release has this too. Remedy: ForReplaceThatWipes. [replace-wipes]'
- 'v2: spec.b: v1 lacks the field and no mutating webhook sees an UPDATE there, so unless conversion renames it, a replace through v1 wipes it. The earlier release has this too. Remedy: ForReplaceThatWipes. [replace-wipes]'
replay unjudged:
- 'get (after): The outcome at v2 depends on the conversion webhook of widgets.example.com, and release 2 has no handler. Remedy: ForSkippedWebhook. [unchecked]'
