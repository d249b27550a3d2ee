check:
- 'version "" => ErrUnset (the feature needs a version: version is not declared)'
- version "1" => ok
declare:
- version "" => "" if used, "" if not
- version "1" => "1" if used, "1" if not
