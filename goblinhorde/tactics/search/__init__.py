"""Looking ahead: the few things that are worth a thought, and what each should lead to."""
