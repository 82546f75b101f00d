"""A campaign on a thread: the only place where boards, 安価 rules, engines and fairness meet."""
