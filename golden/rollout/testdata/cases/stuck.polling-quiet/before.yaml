# A delayed requeue is polling, and no fault.
to: [polls]
