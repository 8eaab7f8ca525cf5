return {
  searching = "Searching…",
  found = "Possible: {order}",
  none = "Not possible within {count} piece(s)",
  hold = "Hold first",
  other_rules = "The solver does not understand this game's rules.",
  other_engine = "Another version recorded this game, so it has no solver or finesse. "
    .. "Editing this position starts one that has.",
}
