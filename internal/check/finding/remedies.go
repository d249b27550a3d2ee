package finding

// This file has each cause with its remedy. One cause may show under several ids, as a new default does.

// CRDs and their versions.
var (
	ForDroppedStoredVersion = Remedy{"keep %[1]s in spec.versions (served: false is enough), or first retire it: make a version " +
		"that both CRDs have the storage version, rewrite every object (an empty patch does it), remove the managedFields entries for " +
		"%[1]s, and remove %[1]s from status.storedVersions"}
	ForCRDThatPolicyRefuses   = Remedy{"change the CRD so that the policy allows it, or delete the policy's binding before the CRD is applied"}
	ForInvalidCRD             = Remedy{"correct the CRD"}
	ForChangedNames           = Remedy{"correct the CRD; its scope, kind and plural can never change"}
	ForPreservedUnknownFields = Remedy{"set it to false: only a cluster whose CRD has it already takes it"}
	ForDroppedCRD             = Remedy{"keep shipping it until its objects are gone, or pass the manifest that holds it"}
	ForDroppedCRDOfObjects    = Remedy{"ship the CRD until its objects are gone"}
	ForRemovedVersion         = Remedy{"keep %s in spec.versions with served: false until its clients have moved, its managedFields " +
		"entries are removed, and status.storedVersions does not list it"}
	ForUnservedVersion          = Remedy{"move them to a served version before the upgrade"}
	ForUnservedVersionOfObjects = Remedy{"keep serving it until every manifest and client has moved"}
	ForStaleFieldManager        = Remedy{"remove the entries for %s from each object before the upgrade, or keep %[1]s in " +
		"spec.versions (served: false is enough)"}
	ForStorageMove              = Remedy{"nothing, if that is meant; rewrite every object before a later release drops %s"}
	ForStorageMoveToNewVersion  = Remedy{"serve %s for one release before it becomes the storage version, so that a rollback works"}
	ForChangedSubresource       = Remedy{"keep the subresource as it was, and change it in a new API version"}
	ForNewStatusSubresource     = Remedy{"have every client write to /status, from the moment that the CRD is applied"}
	ForRemovedStatusSubresource = Remedy{"keep the status subresource, and drop it in a new API version"}
	ForChangedScale             = Remedy{"keep the scale subresource as it was, and change it in a new API version"}
	ForRemovedSelectableField   = Remedy{"keep it in selectableFields, and drop it in a new API version"}
)

// The release as it is installed.
var (
	ForCRDThatHelmDeletes = Remedy{"keep it among the chart's templates, with the annotation helm.sh/resource-policy: keep, for one " +
		"release before it goes or moves"}
	ForCRDUnderCRDs           = Remedy{"tell users to apply the CRDs before they upgrade, or do that in a pre-upgrade hook"}
	ForLargeCRD               = Remedy{"generate it with controller-gen's crd:maxDescLen=0, or tell users to apply it server-side"}
	ForDefaultsWithoutPruning = Remedy{"spell out spec.preserveUnknownFields: false in the manifest"}
	ForNewerCEL               = Remedy{"do without that function, or require a later Kubernetes"}
	ForRemovedAPI             = Remedy{"ship it in an API version that the cluster serves"}
	ForInvalidManifest        = Remedy{"correct the manifest"}
	ForImmutableManifest      = Remedy{"keep the field as it was, or give the object another name"}
	ForObjectBeforeItsCRD     = Remedy{"make the object in a post-upgrade hook, or ship its CRD one release earlier"}
	ForUnownedObject          = Remedy{"leave it where the earlier chart had it, or tell users to upgrade with --take-ownership"}
	ForDeletedData            = Remedy{"keep it in the chart, with the annotation helm.sh/resource-policy: keep, for one release before it goes"}
	ForLeftOver               = Remedy{"tell users to delete it, since kubectl apply does not"}
	ForPrunedObject           = Remedy{"nothing, if that is meant"}
	ForMissingObject          = Remedy{"ship it, or refer to what has taken its place"}
	ForLostPermission         = Remedy{"accept that if the code no longer needs it, or else put back the rule %s"}
	ForLostRole               = Remedy{"go on shipping the role and its binding, and not as a hook"}
	ForMissingPermission      = Remedy{"add to a role of %s the rule %s"}
	ForEscalation             = Remedy{"grant less, or add to a role of %s: %s"}
	ForOldCRDs                = Remedy{"have the controllers do without what only the new CRDs bring, or see that those are applied first"}
)

// Schemas.
var (
	ForRemovedField        = Remedy{"keep it in the schema as deprecated, and drop it in a new API version"}
	ForPrunedValue         = Remedy{"keep the field in the schema until no object has it"}
	ForPrunedUnknownFields = Remedy{"keep x-kubernetes-preserve-unknown-fields, or declare every field that objects have there"}
	ForPrunedMetadata      = Remedy{"declare labels and annotations as maps of strings, as controller-gen does with " +
		"crd:generateEmbeddedObjectMeta=true"}
	ForRetypedField         = Remedy{"keep the type, and change it in a new field or a new API version"}
	ForMistypedValue        = Remedy{"keep the field's type and format, and change them in a new field or a new API version"}
	ForRequiredField        = Remedy{"make it optional, or give it a schema default"}
	ForMissingValue         = Remedy{"make the field optional, or give it a schema default"}
	ForMissingEmbeddedField = Remedy{"make the field optional, which an embedded resource does not allow, or give it a schema " +
		"default"}
	ForTighterConstraint = Remedy{"keep the old rule, or first make sure that no stored object or manifest has such a value; " +
		"skew upgrade names those that do"}
	ForRefusedValue = Remedy{"go on accepting what the old release accepted, or change the objects and their manifests " +
		"before the upgrade"}
	ForChangedListType = Remedy{"keep its type and keys, and change them in a new API version"}
	ForDuplicateItems  = Remedy{"keep the list's type and keys as they were, or remove the duplicates before the upgrade"}
	ForApplyConflict   = Remedy{"keep the list's type as it was, and add no default to a value that two field managers share"}
	ForChangedDefault  = Remedy{"keep the schema's defaults as they were, and apply the new one where the field is read, or " +
		"on create with defaulting.Register"}
	ForDefaultedValue = Remedy{"keep the schema's defaults as they were, and apply the new one where the field is read, or " +
		"on create with defaulting.Register; if every controller takes it to mean what it had before, ignore this"}
	ForLostSchemaDefault  = Remedy{"keep the schema default as it was, in every version"}
	ForDefaultsThatDiffer = Remedy{"give every version the same default, or none"}
)

// CEL rules and policies.
var (
	ForRuleOnABlock     = Remedy{"move it to the field that it is about, or excuse old values with optionalOldSelf"}
	ForRuleInAtomicList = Remedy{"make sure that no stored item breaks it, or put it on the list itself and excuse old items " +
		"with optionalOldSelf"}
	ForRuleThatExcusesItself = Remedy{"replay stored objects against it"}
	ForTransitionRule        = Remedy{"replay stored objects against it, and let it pass for each value that they may hold"}
	ForBrokenRule            = Remedy{"make the rule pass for what is already stored, for instance with optionalOldSelf, or put it " +
		"on the one field that it is about, where an unchanged value is forgiven"}
	ForRuleThatReadsAbsentField = Remedy{"test for the optional field with has() before the rule reads it"}
	ForRuleThatFails            = Remedy{"have the rule test the value before it converts or uses it: the API server never forgives a " +
		"rule that fails to evaluate"}
	ForMaybeAbsent     = Remedy{"test for the field with has() first"}
	ForMaybeOtherType  = Remedy{"test it with type() first"}
	ForMaybeZero       = Remedy{"test it for zero first"}
	ForMaybeNoItem     = Remedy{"test its size first, or the key with in"}
	ForMaybeEmpty      = Remedy{"test its size first"}
	ForMaybeUnparsable = Remedy{"test it with %s() first"}
	ForNewFormat       = Remedy{"leave the format out, or first make sure that every stored value has it"}
	ForRemovedFormat   = Remedy{"keep the format, or have the rule parse the text"}
	ForRefusedEdit     = Remedy{"go on allowing the edit, or make the restriction in a new API version"}
	ForRefusingPolicy  = Remedy{"on an update, refuse only what differs from oldObject"}
	ForMutatingPolicy  = Remedy{"have the policy match CREATE alone, or take the value from oldObject on an update"}
)

// Conversion.
var (
	ForNoConversion = Remedy{"add it to %s, or set spec.conversion.strategy to Webhook and serve it, for instance with " +
		"conversion.FromCRD"}
	ForTypesWithoutConversion = Remedy{"give both one type, or set spec.conversion.strategy to Webhook and serve it, for instance " +
		"with conversion.FromCRD"}
	ForUntestedConversion = Remedy{"test the conversion with laws.RoundTrip"}
	ForLostOnMigration    = Remedy{"add it to %s, or convert it"}
	ForLostInConversion   = Remedy{"keep the field in the schema of every version, or carry it through conversion with package " +
		"conversion"}
	ForUnsteadyConversion = Remedy{"make a trip to another version and back change nothing"}
	ForFailedConversion   = Remedy{"serve the CRD's conversion path, and convert every stored object between all versions"}
	ForReplaceThatWipes   = Remedy{"register Converter.RouteMutating for UPDATE on every served version"}
	ForUnguardedKeptField = Remedy{"serve the kind's webhooks with defaulting.Register, or with the converter's RouteMutating " +
		"and RouteValidating, and list %s in the rules of both, for CREATE and UPDATE"}
)

// Webhooks.
var (
	ForNewDefault = Remedy{"serve the defaulter with defaulting.Register, so that new defaults reach only what is being " +
		"created"}
	ForOverwrittenValue = Remedy{"serve the defaulter with defaulting.Register, which leaves stored values and unknown fields " +
		"alone"}
	ForDefaultNotCarried = Remedy{"serve the defaulter with defaulting.Register, which carries over the stored defaults that a " +
		"manifest omits; add AlwaysCarry(%q) if it sets the field only on create, or no longer"}
	ForCreateOnlyWebhook = Remedy{"serve the defaulter with defaulting.Register, and configure its webhook for CREATE and " +
		"UPDATE"}
	ForWebhookWithoutUpdate = Remedy{"register the mutating webhook for UPDATE too and serve it with defaulting.Register, which " +
		"carries over the stored defaults that a manifest omits"}
	ForRetiredDefault = Remedy{"give defaulting.Register the option AlwaysCarry(%q), which keeps the stored value when a " +
		"manifest omits it"}
	ForAlwaysDefaulted = Remedy{"defaulting.Register is in place, but sets this field on every update: take it out of " +
		"AlwaysDefault, or out of the handler around the ratchet"}
	ForOmittedValue      = Remedy{"add the field to the manifests before the upgrade, or keep what set it"}
	ForRestoredFinalizer = Remedy{"leave finalizers alone once deletionTimestamp is set, as defaulting.Register does"}
	ForRefusingDefaulter = Remedy{"have the defaulter accept what is stored, and move the rule to the validator, under " +
		"defaulting.Tightened"}
	ForStricterValidator = Remedy{"if the rule is new and depends on the object alone, put it under defaulting.Tightened, " +
		"behind defaulting.Register, so that an update may keep a stored value that breaks it; otherwise go on accepting what is " +
		"stored"}
	ForIgnoredEdit = Remedy{"keep the field in the schema, and have no webhook overwrite it"}
	ForFailedCall  = Remedy{"serve the path that the webhook's configuration names and handle stored objects there, or " +
		"remove the webhook from the manifests"}
	ForUncoveredVersion      = Remedy{"add %s to the webhook's apiVersions, or register one for it"}
	ForMutatorOfOtherVersion = Remedy{"remove the webhook if it is left over, or add %s to its apiVersions and serve it with " +
		"Converter.RouteMutating"}
	ForValidatorOfOtherVersion = Remedy{"give the webhook matchPolicy: Exact and %s a validator of its own, or add %[1]s to its " +
		"apiVersions and serve it with Converter.RouteValidating"}
	ForUnroutedVersion = Remedy{"serve every version from one handler with conversion.RouteMutating, or give the webhook " +
		"matchPolicy: Exact"}
	ForUnlistedVersion = Remedy{"add every served version to the webhook's apiVersions, which its handler routes already"}
)

// Go types.
var (
	ForTypedUpdate               = Remedy{"have controllers send patches in place of Update"}
	ForTypedUpdateWithoutRatchet = Remedy{"have controllers send patches in place of Update, or serve a mutating webhook with " +
		"defaulting.Register, which keeps the stored form of a value"}
	ForFieldThatGoTypeDrops = Remedy{"keep the field in the Go type, as a pointer if its zero differs from its default, or have " +
		"controllers send patches in place of Update"}
	ForUndecodableValue = Remedy{"give the field a Go type that takes every value that the schema allows"}
)

// Controllers.
var (
	ForDeletedChild = Remedy{"go on finding a stored child by the name and labels that it has, and replace it only when " +
		"its parent's spec changes"}
	ForDuplicateChild       = Remedy{"go on finding a stored child by the name and labels that it has"}
	ForDeletedFinishedChild = Remedy{"ignore this if the release is meant to clean up"}
	ForFewerPods            = Remedy{"keep a live child's size unless its parent's spec changes, and apply a new default only on " +
		"create, with defaulting.Register"}
	ForNewTemplateKey     = Remedy{"add the key to new children only, with podmeta.Result.NewChildrenOnly(live, %q)"}
	ForLostTemplateKey    = Remedy{"keep the keys that a live child has, with podmeta.Sync"}
	ForChangedTemplateKey = Remedy{"keep the live value unless the parent's spec changes; if it is a hash, take it with " +
		"podmeta.Hash, which no release of k8s.io changes"}
	ForChangedTemplate = Remedy{"leave a live child's template alone until its parent's spec changes, or set the new value on " +
		"new parents only, with defaulting.Register"}
	ForChangedSelector       = Remedy{"keep a live child's selector, with podmeta.Result.KeepSelector"}
	ForChangedImmutableField = Remedy{"leave a live child's immutable fields as they are, and set new values only when it is " +
		"created"}
	ForRefusedWrite     = Remedy{"write only what the API server and the webhooks take for the objects as they are stored"}
	ForRefusedPod       = Remedy{"admit the Pods of the templates that the earlier release made"}
	ForChildNotMade     = Remedy{"go on making it, under the same name; if that is meant to end, ignore this"}
	ForKeyNotSet        = Remedy{"go on setting it; if that is meant to end, ignore this"}
	ForKeyNotPassedOn   = Remedy{"build the child's metadata on the template's, with podmeta.Merge"}
	ForLostInjection    = Remedy{"go on injecting it into the Pods of stored workloads; if that is meant to end, ignore this"}
	ForPanic            = Remedy{"handle the object as it is stored: it may lack any field or default that is newer than it"}
	ForCacheThatFails   = Remedy{"have the Go type and the conversion take every stored object"}
	ForFailingReconcile = Remedy{"handle the objects as the earlier release left them; if the error is for want of another " +
		"party, play that in Options.World"}
	ForHiddenChild = Remedy{"go on finding a stored child: have the cache select by a label only once every child has it, and " +
		"match its owner by uid, not by apiVersion"}
	ForWriteLoop = Remedy{"write only when something differs, and compare with the object as the API server returns it, " +
		"defaults included"}
	ForEndlessRequeue       = Remedy{"return an empty result once the work is done, and poll with RequeueAfter"}
	ForConflict             = Remedy{"keep the name of the field manager, or apply with client.ForceOwnership"}
	ForStoppedPods          = Remedy{"leave a live child's Pods alone until its parent's spec changes"}
	ForNewDeadline          = Remedy{"set the deadline on new children only"}
	ForChangedConfiguration = Remedy{"render the same configuration for a stored parent until its spec changes; if the new one is meant, " +
		"accept the restart"}
	ForChangedService    = Remedy{"keep a live Service's selector, ports and type, and add new ports beside the old"}
	ForChangedSecret     = Remedy{"generate a value only while the Secret lacks it"}
	ForRemovedKey        = Remedy{"keep the old key beside the new one, for as long as a stored Pod may read it"}
	ForDoomedClaims      = Remedy{"have claims deleted only where the parent's spec asks for that"}
	ForLostOwner         = Remedy{"keep the owner reference when the child is updated"}
	ForUnhealthyParent   = Remedy{"take the parent and its children as the earlier release left them, and read why in the parent's status"}
	ForChange            = Remedy{"accept the change if it is meant"}
	ForDisplacedKey      = Remedy{"let the controller's own keys win over the parent's, as podmeta.Merge does with Owned"}
	ForErasedValue       = Remedy{"keep the field in the Go type, and leave a stored spec to its owner"}
	ForCrash             = Remedy{"mend what the log names"}
	ForStrandedFinalizer = Remedy{"remove that finalizer, for as long as a stored object may have it"}
)

// What could not be judged.
var (
	ForUntriedRule            = Remedy{"replay stored objects against it, with skew upgrade"}
	ForUninstallableCRD       = Remedy{"pass the CRDs as they are installed"}
	ForUninstallableManifests = Remedy{"pass the manifests as they are installed"}
	ForRulelessWebhook        = Remedy{"pass its configuration as it is on a cluster where the operator runs"}
	ForRefusedInstall         = Remedy{"clear the refusal, and check again"}
	ForMissingCRD             = Remedy{"add that CRD to both releases"}
	ForSkippedWebhook         = Remedy{"serve its webhooks: in Go with Release.Webhooks or Operator.Setup, from a shell with " +
		"--to-webhooks, or from its image with skew rehearse"}
	ForSkippedConversion     = Remedy{"give the object in the storage version, %s"}
	ForAuthorizingPolicy     = Remedy{"try the policy on a cluster"}
	ForStrictApply           = Remedy{"remove unknown fields and duplicate items from the manifest"}
	ForNoEditThatPasses      = Remedy{"give an edit of your own, with Options.Edits or --edited"}
	ForUntriedTransitionRule = Remedy{"give the edits that your users make there, with Options.Edits or --edited"}
	ForUnservedEdit          = Remedy{"write it in a served version"}
	ForEditOfNoObject        = Remedy{"give it the name and namespace of one"}
	ForNoControllers         = Remedy{"set up the controllers too"}
	ForNoChildren            = Remedy{"write it with rollout.Record, or with skew snapshot --children once the operator has made " +
		"some"}
	ForNoRecordedChildren = Remedy{"record objects that get children, and play in Options.World what those wait for; if the " +
		"operator makes none, ignore this"}
	ForMadeUpSecret     = Remedy{"accept it if the release that the snapshot is from does the same, or check a fixture from rollout.Record"}
	ForEmptySecrets     = Remedy{"fill in made-up data, in the fixture or in Options.World"}
	ForUnknownSource    = Remedy{"watch a source.Channel directly, or ignore this if the source sends no event in a test"}
	ForRunnableNotRun   = Remedy{"do in Options.World what it would do to the cluster"}
	ForDelayedFinalizer = Remedy{"make sure that it removes the finalizer once time has passed; if it waits for another party, " +
		"play that in Options.World"}
	ForUnmodelledRequest  = Remedy{"put the request behind an interface that Operator.Setup can stub, or test that part on a real API server"}
	ForKindWithoutRules   = Remedy{"try the same update on a real API server"}
	ForUnknownRole        = Remedy{"add that role to the manifests"}
	ForOtherKubernetes    = Remedy{"try the upgrade on a cluster of that version"}
	ForUnjudgedKind       = Remedy{"clear what the other entries name, or accept this with the pattern unchecked@%s"}
	ForFailedSetup        = Remedy{"add the missing rules, and check again"}
	ForSilentOperator     = Remedy{"give objects that the operator acts on, in a namespace that it watches, or give it longer with --watch"}
	ForWorkloadThatFails  = Remedy{"look in the release's settings for one that lets it run with no network"}
	ForUnhealthyRehearsal = Remedy{"give the objects that it refers to as well; if it waits for an answer from its Pods, check it with rollout.Check"}
	ForUnhealthyFixture   = Remedy{"record it with the objects that it needs, and play in Options.World what it waits for"}
)
