return {
  show = "Solver (F6)",
  searching = "Searching…",
  found = "Possible: {order}",
  none = "Not possible within {count} pieces",
  hold = "Hold first",
}
